find-weli: { cards: S7 S8 S6 H7 S9, find: S6, teaches: S6 }
weli-in-schell: { schlag: O, trumpf: H, trick: S6 LA S8 EK, teaches: suit-not-led }
weli-joins-trumps: { schlag: O, trumpf: L, trick: EA S6 EK SA, teaches: trumpf-beats-plain, fallback: tirol }
weli-among-trumps: { schlag: 9, trumpf: S, cards: S6 HA S8 L9 SK, teaches: higher-trumpf }
weli-as-schlag: { schlag: W, trumpf: E, trick: EA H10 S6 EK, teaches: rechte-beats-trumpf }
weli-or-belli:
  { schlag: U, trumpf: L, cards: S7 S6 H7 E7 S8, find: kritisch, teaches: kritisch, fallback: tirol-kritisch }
weli-meets-spitz: { schlag: K, trumpf: L, trick: LK E7 S6 S7, teaches: higher-kritische, fallback: tirol-kritisch }
weli-at-the-top: { schlag: 9, trumpf: S, cards: S7 S6 S9 HK, teaches: higher-kritische, fallback: tirol-kritisch }
