two-cards-a-trick: { players: 2, schlag: O, trumpf: H, trick: L8 EA, teaches: suit-not-led }
nobody-plays-after-you:
  {
    players: 2,
    schlag: 9,
    trumpf: L,
    seat: 1,
    hand: L9 LA L8 H8 S10,
    history: EA,
    goal: cheapest,
    teaches: trumpf-beats-plain,
  }
two-tops-are-two-tricks:
  { players: 2, schlag: 9, trumpf: L, seat: 0, hand: H9 S9 H8 S10 EU, history: 1:raise, teaches: go }
three-tricks-of-your-own:
  { players: 2, schlag: 9, trumpf: L, seat: 1, hand: L9 LA LK LO S10, history: 0:raise, teaches: hold }
last-word-as-second:
  {
    players: 2,
    schlag: U,
    trumpf: E,
    seat: 1,
    hand: HU H9,
    history: LA E8 SA S8 L9 LK EA,
    opponent: stubborn,
    teaches: raise,
  }
