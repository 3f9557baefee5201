erster-stich: { schlag: 8, trumpf: L, trick: HA LA L8 SK, teaches: rechte-beats-trumpf }
