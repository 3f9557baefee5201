who-cuts: { dealer: 1, duty: cut, teaches: cut }
who-names-schlag: { dealer: 2, duty: schlag, teaches: schlag }
quiet-game: { winner: 0, score: [0, 2], teaches: played-out }
they-go: { history: 0:raise 1:go, score: [2, 2], teaches: go }
who-leads-next: { dealer: 0, duty: lead, nextGame: true, teaches: lead }
