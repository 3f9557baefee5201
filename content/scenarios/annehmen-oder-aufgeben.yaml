we-give-up: { history: 1:raise 0:go, score: [2, 0], teaches: go }
middling-hand:
  schlag: K
  trumpf: L
  seat: 0
  hand: SK LO S8
  history: EA E9 E8 EU H8 HA H9 H10 1:raise
  opponent: solid
  teaches: hold
two-tricks-down:
  { schlag: 8, trumpf: H, seat: 3, hand: H10 S10 LU, history: EK E9 EA EU LA L9 L7 L10 0:raise, teaches: go }
bluffer-raises:
  { schlag: 9, trumpf: S, seat: 3, hand: SA SU H9 L8, history: EA E10 E8 S8 0:raise, opponent: bluffer, teaches: hold }
timid-raises:
  { schlag: O, trumpf: E, seat: 3, hand: E10 E9 HA L8, history: SA S9 S8 S10 0:raise, opponent: timid, teaches: go }
back-to-the-wall:
  schlag: A
  trumpf: E
  seat: 0
  hand: HA E9 L10 S8
  history: LK LO L8 E10 0:raise 1:hold 1:raise
  score: [target-4, target-3]
  teaches: hold
