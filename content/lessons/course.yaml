opener: erster-stich
lessons:
  - { id: cards, card: HA, drills: [name-card] }
  - { id: tricks, card: EU, drills: [name-card] }
  - { id: schlag-und-trumpf, card: LO, drills: [trick, order, legal, announce, winning-card, deduce] }
  - { id: kritische, card: HK, drills: [order, trick] }
  - { id: ausschaffen, card: SU, drills: [raise, counter-raise, bluff, last-trick, two-scores, signs] }
  - { id: annehmen-oder-aufgeben, card: SK, drills: [hold, written] }
  - { id: gespannt, card: EO, drills: [gespannt, who-may-bid, gespannt-decision] }
