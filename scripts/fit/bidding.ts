import { gameKindOf, nearestEndings, shapeOf, storedEndings, type Endings } from '@/lib/coach/bidding/endings';
import type { Trace } from '@/lib/coach/bidding/game-trace';
import { Lookahead } from '@/lib/coach/bidding/lookahead';
import { MOST_RAISES, PartieChances } from '@/lib/coach/bidding/partie-chance';
import type { StakeTree } from '@/lib/coach/bidding/stake-tree';
import { strategyWeights } from '@/lib/coach/bidding/strategy';
import { NO_SHIFT, STYLES, StyleBidder } from '@/lib/coach/bidding/styles';
import { OPPONENTS, STYLE_NAMES, type Opponent } from '@/lib/coach/types';
import {
  TEAMS,
  checkRules,
  openingStake,
  pick,
  seated,
  seededRandom,
  type GamePlayers,
  type Random,
  type Rules,
  type Score,
} from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { BiddingStudent } from './bidding-student';
import { CallFlow } from './call-flow';
import { measureEndings } from './endings';
import { Learner } from './learner';
import { drawRival } from './rivals';
import { SelfPlay } from './self-play';
import { store, storeWeights } from './store';

const FIRST_GAMES = 100_000;
/** A game for two costs far less. */
const STRATEGY_GAMES = { 4: 2_500_000, 2: 4_500_000 };
const ANSWER_GAMES = 240_000;
const ENDING_GAMES = { first: 400, last: 2_000 };
const TEMPERATURE = 0.0015;
const RATE = 0.6;
const DAMPING = 0.003;
const WEIGHT_STEP = 0.25;
/** So many games are played at one table and score before the next is drawn. */
const SITTING = 40;
const GAMES_PER_AVERAGING = 100 * SITTING;
/** The average reaches back over about this share of the games. */
const MEMORY = 0.08;
const INERTIA = 0.01;
const START_SHARE = 0.3;
/** People often keep quiet longer than the strategy would. In this share of the sparring games nobody raises before a late card. */
const LATE_SHARE = 0.15;

const { standard, bayern, tirol } = PRESETS;
/** Each as often as it is listed. */
const RULE_SETS: Rules[] = [
  ...Object.values(PRESETS),
  ...[standard, standard, standard, standard, bayern, bayern],
  checkRules({ ...standard, deuten: 'forbidden' }),
  checkRules({
    ...bayern,
    bidding: { ...bayern.bidding, who: 'on-turn' },
    gespannt: { ...bayern.gespannt, trailingMayBid: true },
  }),
  checkRules({ ...tirol, bidding: { ...tirol.bidding, who: 'on-turn', max: 4 } }),
];

const ruleSetsFor = (players: GamePlayers): Rules[] => RULE_SETS.map((rules) => seated(rules, players));

const hasCalls = ({ open, rungs }: StakeTree): boolean =>
  [open, ...rungs[0].offers].some((offer) => offer && !offer.pointless);

function drawTree(rules: Rules, chances: PartieChances, random: Random): StakeTree {
  const points = (): number => Math.floor(random() * rules.target);
  const score: Score = random() < START_SHARE ? [0, 0] : [points(), points()];
  const tree = chances.treeAt(openingStake(rules, score), MOST_RAISES);
  return hasCalls(tree) ? tree : drawTree(rules, chances, random);
}

function keepQuiet({ mayOpen, players }: Trace, random: Random): void {
  mayOpen.fill(0, 0, mayOpen.length - 1 - Math.floor(random() * 3 * players));
}

/** Improves the weights in play against a style, or for `strong` against all rivals, and leaves their average. */
function learn(players: GamePlayers, opponent: Opponent, games: number, endingsOf: (rules: Rules) => Endings[]): void {
  const random = seededRandom(`bidding ${opponent} ${games}`);
  const weights = strategyWeights(opponent, { players });
  const inertia = opponent === 'strong' ? INERTIA : 0;
  const [learner, sparring] = [weights, weights.slice()].map((each) => new Learner(each, RATE, DAMPING));
  const tables = ruleSetsFor(players).map((rules) => ({
    rules,
    table: new SelfPlay(rules),
    chances: new PartieChances(rules, (tree) => nearestEndings(endingsOf(rules), shapeOf(tree))),
  }));
  for (let played = 0; played < games; played += SITTING) {
    const { rules, table, chances } = pick(tables, random);
    const team = pick(TEAMS, random);
    const studentOf = (each: Learner, plays: number): BiddingStudent =>
      new BiddingStudent({ learner: each, trace: table.trace, temperature: TEMPERATURE, inertia, team: plays });
    const style = opponent === 'strong' ? drawRival(random) : STYLES[opponent];
    const students = [studentOf(learner, team), ...(style ? [] : [studentOf(sparring, team ^ 1)])];
    const bidders = [students[0], style ? new StyleBidder(style, NO_SHIFT) : students[1]];
    const flow = new CallFlow(new Lookahead(drawTree(rules, chances, random), team ? bidders.reverse() : bidders));
    for (let game = 0; game < SITTING; game++) {
      table.deal(random);
      table.trace.record();
      if (!style && random() < LATE_SHARE) keepQuiet(table.trace, random);
      flow.teach(table.trace, students, random);
    }
    if (played % GAMES_PER_AVERAGING === 0)
      for (const each of [learner, sparring]) each.remember(GAMES_PER_AVERAGING / (MEMORY * games));
  }
  weights.set(learner.average);
}

/** Before there is a strategy, each team wins every second game and nobody calls. */
const WITHOUT_CALLS: Endings[] = [{ shape: [], written: [[0.5], [0.5]] }];

const storeStrategies = (players: GamePlayers): Promise<void> =>
  storeWeights('bidding', { players }, WEIGHT_STEP, OPPONENTS, strategyWeights);

/** The strategy needs the worth of each score, and that comes from the strategy, so the two take turns. */
export async function fitStrategy(players: GamePlayers): Promise<void> {
  strategyWeights('strong', { players }).fill(0);
  learn(players, 'strong', STRATEGY_GAMES[players], storedEndings);
  await storeStrategies(players);
}

/** A rough strategy, so that the first endings need no earlier fit. */
export async function fitFirstEndings(players: GamePlayers): Promise<void> {
  strategyWeights('strong', { players }).fill(0);
  learn(players, 'strong', FIRST_GAMES, () => WITHOUT_CALLS);
  await fitEndings(players, ENDING_GAMES.first);
}

export function fitEndings(players: GamePlayers, games = ENDING_GAMES.last): Promise<void> {
  const byKind = measureEndings(players, games);
  for (const rules of ruleSetsFor(players)) storedEndings(rules).splice(0, Infinity, ...byKind[gameKindOf(rules)]);
  return store('endings', { players }, byKind);
}

export function fitAnswers(players: GamePlayers): Promise<void> {
  for (const style of STYLE_NAMES) {
    strategyWeights(style, { players }).fill(0);
    learn(players, style, ANSWER_GAMES, storedEndings);
    // An answer hardly mixes, so whole numbers will do, and they take far less room.
    strategyWeights(style, { players }).set(strategyWeights(style, { players }).map(Math.round));
  }
  return storeStrategies(players);
}
