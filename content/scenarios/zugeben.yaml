rechte-led-free:
  { schlag: K, trumpf: L, seat: 3, hand: L10 L8 EK HA S9, history: LK L7 L9, goal: legal, teaches: no-duty }
rechte-led-bound:
  {
    schlag: U,
    trumpf: L,
    seat: 3,
    hand: LK L8 EU HA S9,
    history: LU L7 L9,
    goal: legal,
    teaches: must-follow,
    fallback: bayern,
  }
no-trumpf-to-give:
  {
    schlag: 9,
    trumpf: E,
    seat: 3,
    hand: H9 SA LK L8 H10,
    history: E9 E8 EU,
    goal: legal,
    teaches: no-trumpf-held,
    fallback: bayern,
  }
small-trumpf-led:
  {
    schlag: O,
    trumpf: H,
    seat: 3,
    hand: HA H9 EK L10 S8,
    history: H8 H7 S9,
    goal: legal,
    teaches: must-follow,
    fallback: tirol,
  }
rechte-led-later:
  {
    schlag: 10,
    trumpf: H,
    seat: 3,
    hand: HO H8 LK S9,
    history: EA E8 E9 S8 H10 H7 H9,
    goal: legal,
    teaches: first-trick-only,
    fallback: bayern,
  }
linke-led:
  {
    schlag: 8,
    trumpf: S,
    seat: 3,
    hand: SK S10 EA LO H7,
    history: L8 L9 H9,
    goal: legal,
    teaches: lead-does-not-call,
    fallback: bayern,
  }
trumpf-oder-kritisch:
  {
    schlag: A,
    trumpf: S,
    seat: 3,
    hand: E7 SO S9 LK H10,
    history: SA S8 S10,
    goal: legal,
    teaches: must-follow,
    fallback: bayern,
  }
only-the-rechte-left:
  {
    schlag: U,
    trumpf: E,
    seat: 3,
    hand: EU HA L9 S10 H8,
    history: EK E8 L7,
    goal: legal,
    teaches: may-keep,
    fallback: suedtirol-blind,
  }
