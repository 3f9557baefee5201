bluff-with-a-story:
  {
    schlag: 10,
    trumpf: E,
    seat: 0,
    hand: H9 S8 L8,
    history: H10 H8 L9 S9 L7 LA LU LO SK SO HU,
    opponent: timid,
    teaches: raise,
  }
bluff-into-a-wall:
  {
    schlag: 10,
    trumpf: E,
    seat: 0,
    hand: H9 S8 L8,
    history: H10 H8 L9 S9 L7 LA LU LO SK SO HU,
    opponent: stubborn,
    teaches: stay,
  }
after-lying-low:
  { schlag: U, trumpf: H, seat: 3, hand: HU SU EU HO, history: LA L9 L8 L7 LU S9 S8, opponent: timid, teaches: raise }
nothing-left-to-lose:
  {
    schlag: K,
    trumpf: E,
    seat: 0,
    hand: H8,
    history: LA L9 L8 L10 1:raise 0:hold SK S9 S8 H7 H9 HA H10 HU LO L7 LU SO SU S10 E10,
    score: [target-4, target-3],
    opponent: timid,
    teaches: raise,
  }
same-hand-other-score:
  {
    schlag: O,
    trumpf: S,
    seat: 3,
    hand: HO SA S10 L9,
    history: EA E9 E8 S8 0:raise 3:hold,
    score: [target-4, target-3],
    otherScore: [target-3, target-4],
    opponent: stubborn,
    teaches: score-decides,
  }
bluff-too-late:
  { schlag: 10, trumpf: E, seat: 3, hand: H9 E8 LU, history: LA LK L9 L8 SA SO S9 SU, opponent: timid, teaches: stay }
