find-linke: { schlag: U, trumpf: E, cards: HU EA EU LO SU E9, find: linke, teaches: linke }
find-guter: { schlag: 10, trumpf: L, cards: L9 L10 HU LU LA, find: guter, teaches: guter, fallback: suedtirol }
small-trumpf: { schlag: U, trumpf: S, trick: EA EK S8 LA, teaches: trumpf-beats-plain }
two-linke: { schlag: 9, trumpf: H, trick: HA E9 L9 HO, teaches: first-linke }
order-of-roles: { schlag: 10, trumpf: E, cards: EK HA E10 E8 S10, teaches: rechte-beats-linke }
linke-is-enough:
  { schlag: O, trumpf: L, seat: 3, hand: LO SO L10 L8 HA, history: E10 EK LA, teaches: linke-beats-trumpf }
