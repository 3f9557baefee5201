import * as engine from '@/lib/engine';

const { SEATS, TEAMS, attempt, RuleError } = engine;
const orRefused = (ask) => {
  const answer = attempt(ask);
  return answer instanceof RuleError ? 'refused' : answer;
};

/** Each kind of card once, and every Kritische, under an ordinary Schlag, the Weli, and each Kritische as the Rechte. */
function cardPlay(rules) {
  const announcements = [
    ...['O', 'W'].map((schlag) => ({ schlag, trumpf: 'L' })),
    ...rules.kritische.map((card) => ({ schlag: engine.rankOf(card), trumpf: engine.suitOf(card) })),
  ];
  const deck = engine.deckOf(rules.deck);
  return announcements.map((announcement) =>
    orRefused(() => {
      const ranking = engine.rankingOf(rules, announcement);
      const kinds = engine.ROLES.flatMap((role) => deck.find((card) => ranking.role[card] === role) ?? []);
      const cards = [...new Set([...kinds, engine.schlagInTrumpf(ranking)])];
      const plain = deck.findLast((card) => ranking.role[card] === 'plain');
      const turns = cards.flatMap((lead) => [
        { trick: [lead], trickNumber: 1, announcer: true },
        { trick: [lead], trickNumber: 1, announcer: false },
        { trick: [lead], trickNumber: 2, announcer: true },
        { trick: [lead, cards.find((card) => card !== lead)], trickNumber: 1, announcer: true },
      ]);
      const legal = turns.flatMap((turn) => {
        const free = cards.filter((card) => !turn.trick.includes(card));
        const hands = [free, ...free.map((card) => [card, plain])];
        return hands.map((hand) => engine.judgeFollowing(ranking, turn, hand).legal.length);
      });
      return [deck.map((card) => ranking.strength[card]), legal.join('')];
    }),
  );
}

/** At every score: who is gespannt, what the game is worth, and how far each team can start a ladder of raises. */
function bidding(rules) {
  const held = (stake) => (stake.offer ? engine.applyCall(stake, stake.offer.to, 'hold') : stake);
  const points = [...Array(rules.target).keys()];
  return points.slice(-6).flatMap((ours) =>
    [...new Set([0, ...points.slice(-9)])].map((theirs) => {
      const opening = engine.openingStake(rules, [ours, theirs]);
      const tops = TEAMS.map((first) => {
        let [stake, team] = [held(opening), first];
        while (stake.value < 9 && !engine.whyTeamMayNotRaise(stake, team))
          [stake, team] = [held(engine.applyCall(stake, team, 'raise')), engine.otherTeam(team)];
        return stake.value;
      });
      return [
        opening.score,
        TEAMS.map((team) => rules.bidding.from === 'announcement' && !engine.whyTeamMayNotJump(held(opening), team)),
        opening.standing.gespannt,
        opening.value,
        opening.offer,
        tops,
      ]
        .map((each) => JSON.stringify(each))
        .join();
    }),
  );
}

/** Who may raise with a plain card, at each moment of five tricks that the teams take in turn. */
function timing(rules) {
  const ranking = engine.rankingOf(rules, { schlag: 'O', trumpf: 'L' });
  const plain = engine.cardsWithRole(ranking, 'plain');
  const [held, led] = ['E', 'H'].map((suit) => plain.find((card) => engine.suitOf(card) === suit));
  let table = engine.emptyTable(rules, [0, 0]);
  return Array.from({ length: 19 }, () => {
    const may = SEATS.map((seat) => !engine.whyMayNotRaise(ranking, table, seat, [held]));
    const raised = { ...table, stake: engine.afterHolding(engine.applyCall(table.stake, 1, 'raise')) };
    const counters = SEATS.map((seat) => !engine.whyMayNotRaise(ranking, raised, seat, [held]));
    const limits = [
      engine.mayOpenInLastTrick(ranking, 'EO', 'E9'),
      engine.lastTrickLimitBinds(raised, 0) && !engine.whyTeamMayNotRaise(raised.stake, 0),
    ];
    const challenges = engine.lastTrickLimitBinds(table, 0);
    table = engine.applyToTable(table, led, (_, index) => [1, 0, 1, 2][index]);
    return [
      may,
      engine.TALK_QUESTIONS.map((question) => rules.talk.includes(question)),
      counters,
      limits,
      challenges,
      SEATS.map((seat) => engine.mayAnswer(rules, seat)),
    ];
  });
}

/** A round up to the announcement, from a pack with the Kritische at the cut. */
function opening(rules) {
  const others = engine.deckOf(rules.deck).filter((card) => !rules.kritische.includes(card));
  let round = engine.startRound(
    rules,
    [0, 0],
    others.toSpliced(Math.max(0, 3 - rules.kritische.length), 0, ...rules.kritische),
  );
  const seen = [];
  while (!round.game) {
    const steps = engine.openingSteps(round.opening);
    seen.push(
      steps,
      SEATS.map((seat) => [engine.hasPickedUp(round, seat), engine.roundViewOf(round, seat).schlag]),
    );
    round = engine.applyStep(round, steps[0]);
  }
  const views = SEATS.map((seat) => [engine.maySign(round, seat), { ...engine.roundViewOf(round, seat), rules: null }]);
  return [seen, round.opening.kept, views, engine.maschineIn(rules, rules.kritische)];
}

/** A Partie won to nil, and one won from far behind. */
const evening = (rules) =>
  [0, rules.target - 1].map((conceded) => {
    const behind = engine.writeEntry(engine.startPartie(rules, 0), { kind: 'game', side: 1, points: conceded });
    return engine.tallyEvening([engine.writeEntry(behind, { kind: 'game', side: 0, points: 31 })]);
  });

const known = new Map();

function observed(rules, observe) {
  const key = observe.name + JSON.stringify(rules);
  if (!known.has(key)) known.set(key, JSON.stringify(observe(rules)));
  return known.get(key);
}

/** Found by asking the engine alone: nothing here knows when a setting applies. */
export const playDifferently = (a, b) =>
  [evening, timing, opening, bidding, cardPlay].some((observe) => observed(a, observe) !== observed(b, observe));
