one-stroke-apart: { score: [gespannt-1, gespannt], teaches: gespannt }
nearly-there: { score: [gespannt-1, gespannt-2], teaches: nobody-gespannt }
game-against-gespannt: { score: [2, target-1], ask: value, teaches: gespannt }
narrow-lead: { score: [gespannt, gespannt-1], ask: value, teaches: lead-too-small, fallback: suedtirol }
gespannt-decides:
  {
    schlag: U,
    trumpf: H,
    seat: 0,
    hand: HU SU LU HA E9,
    score: [gespannt, gespannt-5],
    teaches: hold,
    fallback: bayern,
  }
who-may-raise: { score: [gespannt, 3], ask: bid, teaches: gespannt }
neck-and-neck: { score: [target-1, gespannt], ask: bid, teaches: both-gespannt }
