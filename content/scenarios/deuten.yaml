read-first-signs: { schlag: O, trumpf: L, hand: HK LO E9 S8 H10, teaches: rechte }
read-the-sides: { schlag: 9, trumpf: H, hand: E7 S9 L9 LA EU, teaches: linke }
give-your-signs: { schlag: U, trumpf: E, hand: S7 EU HU EA L8, teaches: rechte }
partner-is-strong:
  {
    schlag: K,
    trumpf: L,
    seat: 3,
    hand: L9 H8 S9 E10,
    history: EA E9 E8 H7 0:raise,
    signs: { cards: LK, linke: 2 },
    teaches: hold,
  }
partner-keeps-still:
  {
    schlag: O,
    trumpf: H,
    seat: 3,
    hand: HA H10 SO S9,
    history: EA E9 E8 E10 0:raise,
    signs: { cards: '', linke: 0 },
    teaches: go,
  }
one-look:
  {
    schlag: K,
    trumpf: L,
    seat: 3,
    hand: L9 H8 S9 E10,
    history: EA E9 E8 H7 0:raise,
    known: { 1: LK SK EK LO },
    teaches: hold,
  }
read-the-trumps: { schlag: 9, trumpf: L, hand: H9 LA LO L8 E10, trumps: true, teaches: trumpf-A }
give-your-trumps: { schlag: O, trumpf: E, hand: EO EK E10 E9 HA, trumps: true, teaches: trumpf-K }
