friday-announce: { about: trumpf, schlag: 9, hand: LK LU L8 EA S10, teaches: L }
friday-trick: { schlag: 10, trumpf: E, trick: EA S10 L10 HA, leader: 2, ask: team, teaches: first-linke }
friday-kritische: { schlag: A, trumpf: L, trick: LA E7 SA LK, teaches: kritisch-beats-rechte }
friday-follow:
  {
    schlag: O,
    trumpf: E,
    seat: 3,
    hand: EU E9 LA H10 S8,
    history: EO E8 E10,
    goal: legal,
    teaches: must-follow,
    fallback: bayern,
  }
friday-signs: { schlag: U, trumpf: H, hand: HU EU L9 S10 E8, teaches: rechte }
friday-blind:
  {
    seat: 2,
    hand: EO S9 H8,
    history: SA L8 SK S10 HA H10 LU H9,
    winners: [1, 3],
    ask: trumpf,
    teaches: certain,
    fallback: suedtirol-blind,
  }
friday-answer: { schlag: U, trumpf: L, seat: 3, hand: LU SU LK H9, history: EK E10 E8 L8 0:raise, teaches: hold }
friday-written: { history: 1:raise 0:hold, winner: 0, score: [0, 2], teaches: played-out }
friday-gespannt: { score: [4, gespannt], ask: bid, teaches: gespannt }
