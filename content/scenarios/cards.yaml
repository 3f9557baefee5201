find-eichel: { cards: L9 EK S8 E10 HO EU, find: E, teaches: E }
find-ober: { cards: HU LO SK EU SO LU, find: O, teaches: O }
find-laub-neuner: { cards: E9 L10 L8 S9 L9, find: L9, teaches: L9 }
order-in-suit: { cards: LU LA L10 LK LO, teaches: higher-in-suit }
find-weli: { cards: S7 S8 S6 H7 S9, find: S6, teaches: S6 }
find-schell-unter: { cards: SO HU SA SU SK, find: SU, teaches: SU }
