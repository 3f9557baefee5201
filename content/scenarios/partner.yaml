partner-has-it:
  { schlag: O, trumpf: L, seat: 3, hand: LO HO H8 S8, history: EA E9 E8 EU SK SA S9, goal: best, teaches: S8 }
partner-needs-help:
  { schlag: U, trumpf: H, seat: 3, hand: H9 SU L9 S8, history: EA E9 E8 E10 LK L8 LA, goal: best, teaches: H9 }
count-the-top: { schlag: O, trumpf: L, seat: 0, hand: SO LA H9 E8, history: EA HO E9 E10 LO L8 L9, teaches: linke }
count-again: { schlag: 9, trumpf: S, seat: 3, hand: S9 SA L8, history: HK H8 H10 H7 EA S7 L9 E9, teaches: linke }
nothing-above:
  {
    schlag: 9,
    trumpf: E,
    seat: 3,
    hand: E9 S8,
    history: H10 HK H8 HU S7 L8 L7 H7 LA E7 L10 LU H9,
    opponent: solid,
    teaches: wait,
  }
