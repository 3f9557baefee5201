partner-raised-last:
  { schlag: K, trumpf: E, seat: 3, hand: EK SK E10 H9, history: LA L9 L8 E8 1:raise 0:hold, teaches: raised-last }
after-holding:
  { schlag: 10, trumpf: H, seat: 0, hand: H10 L10 HA S9, history: EA E9 E8 EU 1:raise 0:hold, teaches: allowed }
raised-back: { history: 1:raise 0:hold 0:raise 1:hold, winner: 0, teaches: played-out }
they-give-up-at-four: { history: 1:raise 0:hold 0:raise 1:go, teaches: go }
worth-a-four:
  {
    schlag: U,
    trumpf: E,
    seat: 3,
    hand: EU,
    history: SA S9 S8 E8 LA L8 L9 L7 H9 HA H10 H7 0:raise 3:hold SK S10 SO H8 HU L10 LO,
    opponent: stubborn,
    teaches: raise,
  }
last-card-too-weak:
  schlag: O
  trumpf: L
  seat: 3
  hand: S9
  history: EA E9 E8 L8 HA H9 H8 H7 S8 SA S10 SU EK EU E10 H10 HU SK L9
  teaches: last-trick-limit
  fallback: tirol
far-behind: { schlag: U, trumpf: E, seat: 0, hand: EU HU EA E10 S9, score: [0, gespannt-1], call: jump, teaches: jump }
partner-announced:
  { schlag: K, trumpf: E, seat: 2, hand: EK SK E10 H9 S9, history: LA 1:raise, call: hold, teaches: hold }
caught-raising:
  schlag: O
  trumpf: L
  seat: 0
  hand: L8
  history: EO E9 E8 E10 HA H9 H8 H10 S8 SA S9 L7 S10 SU SK EU LA H7 EK 3:raise
  teaches: go
