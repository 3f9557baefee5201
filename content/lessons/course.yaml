opener: erster-stich
lessons:
  - { id: cards, card: HA }
  - { id: tricks, card: EU }
  - { id: schlag-und-trumpf, card: LO }
  - { id: kritische, card: HK }
  - { id: ausschaffen, card: SU }
  - { id: annehmen-oder-aufgeben, card: SK }
  - { id: gespannt, card: EO }
