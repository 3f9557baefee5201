test-written: { history: 0:raise 1:hold 1:raise 0:go, score: [2, 0], teaches: go }
test-raise:
  {
    schlag: 9,
    trumpf: E,
    seat: 3,
    hand: E9,
    history: LA L7 L8 E8 HA H7 H10 HU S8 SA S10 SU SK L10 LU H8 L9 LK SO,
    opponent: stubborn,
    teaches: raise,
  }
test-hold: { schlag: O, trumpf: S, seat: 3, hand: SO SA S9 H8, history: EK E9 E8 S8 0:raise, teaches: hold }
test-may-raise:
  {
    schlag: U,
    trumpf: L,
    seat: 3,
    hand: LU EU LA H9,
    history: EA E9 E8 L8,
    score: [gespannt, target-1],
    teaches: both-gespannt,
  }
test-gespannt: { score: [gespannt, gespannt-1], teaches: gespannt }
