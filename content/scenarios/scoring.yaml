past-the-target: { history: 0:raise 1:hold, winner: 0, score: [gespannt-1, 4], teaches: played-out }
we-misdeal: { score: [3, 1], offender: 0, teaches: credit }
strokes-wiped: { score: [4, 1], offender: 1, penalty: { points: 2, mode: deduct }, teaches: down-to-zero }
close-wins-count: { partien: [[target, target-1], [2, target+1], [target, target-2]], teaches: most-partien }
won-to-nil: { partien: [[target, 4], [0, target], [target+1, target-3]], teaches: schneider }
back-from-nil: { partien: [[target, 4], [gespannt, target]], comeback: 2, teaches: zruckschneider }
