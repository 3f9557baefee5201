odd-card-wins:
  {
    seat: 2,
    hand: HA SO EU L10,
    history: LA L9 LK LO,
    winners: [1],
    ask: schlag,
    teaches: several,
    fallback: suedtirol-blind,
  }
same-suit-twice:
  {
    seat: 2,
    hand: SO EU L10,
    history: EA EK E10 H8 LA HO L9 L7,
    winners: [3, 0],
    ask: trumpf,
    teaches: certain,
    fallback: suedtirol-blind,
  }
same-rank-twice:
  {
    seat: 1,
    hand: SO EU H10,
    history: EA EK H9 E8 LA S9 LK L7,
    winners: [2, 3],
    ask: schlag,
    teaches: certain,
    fallback: suedtirol-blind,
  }
two-tricks-together:
  {
    seat: 1,
    hand: SO EU H10,
    history: HA SU LU H8 EA E8 L10 E9,
    winners: [1, 3],
    ask: schlag,
    teaches: certain,
    fallback: suedtirol-blind,
  }
play-it-blind:
  {
    seat: 2,
    hand: S9 SK LA,
    history: EA E9 EK E8 H7 S8 H9 L7 SA LU S10,
    winners: [1, 3],
    goal: best,
    teaches: S9,
    fallback: suedtirol-blind,
  }
