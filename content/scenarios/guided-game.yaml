open-first-trick:
  schlag: O
  trumpf: L
  seat: 3
  deal: &first [HO EO EA SK S10, LA E9 H9 H10 S9, LU E10 H8 S8 HU, SO L10 L8 H7 E8]
  open: true
  history: EA E9 E10
  teaches: trumpf-beats-plain
open-third-trick:
  schlag: O
  trumpf: L
  seat: 3
  deal: *first
  open: true
  history: EA E9 E10 L8 H7 HO H9 H8 SK LA S8
  goal: best
  teaches: E8
open-fourth-trick:
  schlag: O
  trumpf: L
  seat: 3
  deal: *first
  open: true
  history: EA E9 E10 L8 H7 HO H9 H8 SK LA S8 E8 H10 LU
  teaches: linke-beats-trumpf
hidden-second-trick:
  schlag: U
  trumpf: S
  seat: 0
  deal: &second [SU HU SK L8 H8, LA EO S10 L10 LU, L9 S9 H9 LK E10, L7 SA H7 S8 EK]
  history: L8 LA L9 L7 EO S9 SA
  teaches: linke-beats-trumpf
hidden-fourth-trick:
  schlag: U
  trumpf: S
  seat: 0
  deal: *second
  history: L8 LA L9 L7 EO S9 SA HU H8 S10 H9 H7 L10 LK S8
  goal: best
  teaches: SK
hidden-last-trick: { schlag: U, trumpf: S, trick: SU LU E10 EK, leader: 0, ask: team, teaches: rechte-beats-linke }
