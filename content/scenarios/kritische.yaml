find-kritische: { schlag: 10, trumpf: L, cards: H7 HK S7 EK E7 HO, find: kritisch, teaches: kritisch }
spitz-vs-rechte: { schlag: O, trumpf: L, trick: LA LO E7 HO, teaches: kritisch-beats-rechte }
order-at-the-top: { schlag: 9, trumpf: H, cards: E7 H9 HK HA S7, teaches: higher-kritische }
four-kings: { schlag: K, trumpf: E, trick: SK EK HK LK, teaches: kritisch-beats-rechte }
smallest-kritische:
  { schlag: U, trumpf: H, seat: 3, hand: HK E7 SU HA H9, history: L10 EU HU, teaches: kritisch-beats-rechte }
save-the-kritische: { schlag: 8, trumpf: E, seat: 3, hand: E7 L8 EK E10 SA, history: LK LA EU, teaches: higher-trumpf }
