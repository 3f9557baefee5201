test-3-announce: { about: trumpf, schlag: K, hand: E10 EU E8 HA L9, teaches: E }
test-3-count: { schlag: U, trumpf: H, seat: 3, hand: LU HA S9, history: EA SU E8 E9 HU H8 H9 H10, teaches: linke }
test-3-signs: { schlag: A, trumpf: S, hand: S7 SA LA H9 E8, teaches: rechte }
test-3-hold:
  {
    schlag: O,
    trumpf: E,
    seat: 3,
    hand: EU E10 HA L8,
    history: SA S9 S8 S10 0:raise 3:hold 3:raise 0:hold 0:raise,
    score: [0, 0],
    otherScore: [target-4, target-4],
    opponent: timid,
    teaches: score-decides,
  }
test-3-blind:
  {
    seat: 2,
    hand: HO S9 L8,
    history: LA S8 LK L9 EA E10 SU E8,
    winners: [1, 3],
    ask: trumpf,
    teaches: certain,
    fallback: suedtirol-blind,
  }
