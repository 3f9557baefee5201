find-eichel: { cards: L9 EK S8 E10 HO EU, find: E, teaches: E }
find-ober: { cards: HU LO SK EU SO LU, find: O, teaches: O }
find-laub-neuner: { cards: E9 L10 L8 S9 L9, find: L9, teaches: L9 }
order-in-suit: { cards: LU LA L10 LK LO, teaches: higher-in-suit }
find-schell-unter: { cards: SO HU SA SU SK, find: SU, teaches: SU }
