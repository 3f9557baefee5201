guter-over-rechte: { schlag: U, trumpf: L, trick: LU LA LO HU, teaches: guter-beats-rechte, fallback: suedtirol }
guter-round-the-corner:
  { schlag: A, trumpf: L, cards: LK LA L7 HA H7, find: guter, teaches: guter, fallback: suedtirol }
nothing-in-hand: { cards: H8 S9 E10 LU L7, teaches: schoenere, fallback: tirol }
keep-the-cut: { cards: HA S7 LK HK L7, claim: schlecken, teaches: schlecken, fallback: bayern }
show-the-maschine: { cards: E7 H7 HK EK S7, claim: maschine, teaches: maschine, fallback: bayern }
order-with-guter: { schlag: 9, trumpf: E, cards: EA S9 E10 HA E9, teaches: guter-beats-rechte, fallback: suedtirol }
