raised-and-lost: { history: 0:raise 1:hold, winner: 1, score: [2, 0], teaches: played-out }
strong-hand:
  {
    schlag: O,
    trumpf: L,
    seat: 3,
    hand: LO,
    history: EA E9 E8 L8 HA H9 H10 H7 S8 SA S9 S10 SK E10 EU H8 HO EK SU,
    teaches: raise,
  }
too-good-too-early:
  { schlag: O, trumpf: L, seat: 3, hand: LO HO EO LA H8, history: EA E9 E8, opponent: solid, teaches: wait }
two-small-trumps: { schlag: 9, trumpf: H, seat: 3, hand: H8 H7 LA LK, history: EK E8 EA E10 SK, teaches: stay }
against-the-timid:
  {
    schlag: U,
    trumpf: L,
    seat: 3,
    hand: H8,
    history: EA E9 E8 L8 HA H9 H10 H7 S8 SA S9 S10 SU E10 EK EO HO SO SK,
    opponent: timid,
    teaches: raise,
  }
three-are-enough:
  schlag: 10
  trumpf: S
  seat: 3
  hand: S10 SA SK L9
  history: EA E9 E8 S8 0:raise 3:hold
  score: [target-4, target-3]
  opponent: stubborn
  teaches: stay
