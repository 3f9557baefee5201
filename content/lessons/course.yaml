opener: erster-stich
lessons:
  - { id: cards, part: playing, shortPath: true, card: HA, drills: [name-card] }
  - { id: tricks, shortPath: true, card: EU, drills: [name-card] }
  - { id: schlag-und-trumpf, shortPath: true, card: LO, drills: [trick, order, announce, winning-card, deduce] }
  - { id: kritische, shortPath: kritische, card: HK, drills: [order, trick] }
  - { id: weli, card: S6, drills: [trick, order] }
  - { id: zugeben, shortPath: follow, card: L8, drills: [legal] }
  - { id: at-the-table, shortPath: true, card: EK, drills: [written] }
  - { id: guided-game, card: LA, drills: [winning-card, trick] }
  - { id: test-1, card: H10, drills: [trick, order] }
  - { id: ausschaffen, part: bidding, shortPath: true, card: SU, drills: [raise, bluff, two-scores, signs] }
  - { id: annehmen-oder-aufgeben, card: SK, drills: [hold, written] }
  - { id: raising-in-turn, card: HO, drills: [counter-raise, last-trick, who-may-bid] }
  - { id: gespannt, card: EO, drills: [gespannt, who-may-bid, gespannt-decision] }
  - { id: scoring, card: E10, drills: [written] }
  - { id: test-2, card: S10, drills: [raise, hold, gespannt] }
