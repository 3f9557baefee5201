opener: erster-stich
lessons:
  - { id: cards, part: playing, shortPath: true, card: HA, drills: [name-card] }
  - { id: tricks, shortPath: true, card: EU, drills: [name-card] }
  - { id: schlag-und-trumpf, shortPath: true, card: LO, drills: [trick, order, legal, announce, winning-card, deduce] }
  - { id: kritische, shortPath: kritische, card: HK, drills: [order, trick] }
  - {
      id: ausschaffen,
      part: bidding,
      shortPath: true,
      card: SU,
      drills: [raise, counter-raise, bluff, last-trick, two-scores, signs],
    }
  - { id: annehmen-oder-aufgeben, card: SK, drills: [hold, written] }
  - { id: gespannt, card: EO, drills: [gespannt, who-may-bid, gespannt-decision] }
