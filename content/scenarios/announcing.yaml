pair-of-eights: { about: schlag, hand: H8 L8 SA EK LO, teaches: 8 }
two-pairs: { about: schlag, hand: SA LA H8 E8 LU, teaches: 8 }
strong-already: { about: schlag, hand: HK EK S10 L10 H8, teaches: 10 }
long-suit: { about: trumpf, schlag: K, hand: SO S10 S8 HA E9, teaches: S }
length-before-rechte: { about: trumpf, schlag: U, hand: EU LA L10 L9 H8, teaches: L }
