one-suit: { trick: E9 EO E10 EU, teaches: higher-in-suit }
stray-sau: { trick: L8 HA L10 SK, teaches: suit-not-led }
two-follow: { trick: S9 EK EA SU, leader: 3, teaches: suit-not-led }
partner-takes-it: { trick: H10 HO H8 HU, ask: team, teaches: higher-in-suit }
three-high-cards: { trick: L7 EA SK EO, leader: 3, ask: team, teaches: suit-not-led }
you-lead: { trick: EO E8 S10 EK, leader: 0, ask: team, teaches: higher-in-suit }
