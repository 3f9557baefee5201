count-your-hand: { schlag: 9, trumpf: L, seat: 0, hand: L9 H9 LA EA SK, teaches: own }
count-with-signs:
  schlag: 10
  trumpf: S
  seat: 0
  hand: H10 SK S8 LA E9
  signs: { cards: S10, linke: 0, trumps: { cards: SO, small: 0 } }
  teaches: partner
count-the-table: { schlag: U, trumpf: E, seat: 3, hand: EU SA L10, history: HA H9 H8 E9 LU L9, teaches: leading }
hold-by-count:
  { schlag: 9, trumpf: S, seat: 3, hand: S9 L9 SK, history: EA E10 E8 S8 H8 HA H10 H7 0:raise, teaches: hold }
raise-by-count:
  schlag: O
  trumpf: L
  seat: 3
  hand: LO
  history: EA E9 E8 L8 HA H9 H10 H7 S8 SA S9 S10 SK E10 EU H8 HO EK SU
  teaches: raise
thumb-misleads:
  schlag: O
  trumpf: L
  seat: 3
  hand: L9
  history: EA E9 E8 L8 HA H9 H10 H7 S8 SA S9 S10 SK E10 EU H8 HO EK SU
  opponent: stubborn
  teaches: stay
