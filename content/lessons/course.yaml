opener: erster-stich
lessons:
  - { id: cards, card: HA }
