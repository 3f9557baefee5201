test-find-rechte: { schlag: O, trumpf: E, cards: EU LO EA EO SO, find: rechte, teaches: rechte }
test-whose-trick: { schlag: 8, trumpf: L, trick: LA H8 E8 LK, leader: 1, ask: team, teaches: first-linke }
test-order: { schlag: U, trumpf: H, cards: HA LU SA H7 HU, teaches: linke-beats-trumpf }
test-cheapest: { schlag: 9, trumpf: E, seat: 3, hand: E9 S9 EK E8 HA, history: H10 HO EU, teaches: higher-trumpf }
test-next-schlag: { dealer: 3, duty: schlag, nextGame: true, teaches: schlag }
