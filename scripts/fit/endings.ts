import { bidderOf } from '@/lib/coach/bidding/bidders';
import {
  distanceBetween,
  gameKindOf,
  nearestEndings,
  shapeOf,
  type Endings,
  type GameKind,
} from '@/lib/coach/bidding/endings';
import type { Trace } from '@/lib/coach/bidding/game-trace';
import { Lookahead } from '@/lib/coach/bidding/lookahead';
import { MOST_RAISES, PartieChances } from '@/lib/coach/bidding/partie-chance';
import type { StakeTree } from '@/lib/coach/bidding/stake-tree';
import { TEAMS, checkRules, isBlind, seated, seededRandom, type GamePlayers, type Rules } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { CallFlow, watchingEndings } from './call-flow';
import { SelfPlay } from './self-play';

/** Scores whose shapes are nearer than this share their endings. */
const SAME_SHAPE = 0.3;

const withEveryGespanntRule = (rules: Rules): Rules[] => [
  rules,
  ...[PRESETS.standard, PRESETS.tirol, PRESETS.suedtirol].map(({ gespannt }) =>
    checkRules({ ...rules, target: 9, gespannt }),
  ),
  checkRules({ ...rules, target: 7, gespannt: { ...PRESETS.bayern.gespannt, trailingMayBid: true } }),
  checkRules({ ...rules, target: 7, gespannt: PRESETS.tirol.gespannt, bidding: { ...rules.bidding, max: 3 } }),
];

/** The rules whose scores are solved for each kind of game. The first one's cards are played. */
const SOLVED: Rules[][] = [
  [...withEveryGespanntRule(PRESETS.standard), PRESETS.bayern],
  [...withEveryGespanntRule(PRESETS.tirol), PRESETS.suedtirol],
  withEveryGespanntRule(PRESETS['suedtirol-blind']),
  withEveryGespanntRule(PRESETS.ladinisch),
];

const rounded = (share: number, digits: number): number => Number(share.toFixed(digits));

/** So many more games tell how often the Vorhand's team wins. */
const GAMES_PER_TRACE = 20;

/** Games in which each team wins as often as it does in a far larger number. */
function typicalGames(rules: Rules, games: number): Trace[] {
  const [table, random] = [new SelfPlay(rules), seededRandom('endings')];
  const left = [0, 0];
  for (let game = 0; game < games * GAMES_PER_TRACE; game++) {
    table.deal(random);
    left[table.policy.finish()]++;
  }
  const traces: Trace[] = [];
  while (traces.length < games) {
    table.deal(random);
    table.trace.record();
    const { players, outlooks, logOdds, turns, mayOpen, mayRaise, mayCounter, from, end, winner } = table.trace;
    if (left[winner] <= 0) continue;
    left[winner] -= GAMES_PER_TRACE;
    traces.push(
      structuredClone({ players, outlooks, logOdds, turns, mayOpen, mayRaise, mayCounter, from, end, winner }),
    );
  }
  return traces;
}

function measure(tree: StakeTree, traces: readonly Trace[]): Endings['written'] {
  const bidder = bidderOf('strong', tree.rungs[0].stake.rules);
  const flow = new CallFlow(new Lookahead(tree, [bidder, bidder]));
  const written = TEAMS.map(() => new Array<number>(MOST_RAISES + 2).fill(0));
  const observer = watchingEndings((rung, writer, share) => {
    written[writer][rung ? rung.stake.raisers.length + (tree.open ? 1 : 0) : 0] += share;
  });
  for (const trace of traces) flow.run(trace, observer);
  return written.map((shares) => shares.map((share) => rounded(share / traces.length, 3)));
}

export type EndingsByKind = Record<GameKind, Endings[]>;

/** Solves the scores from the end backwards, and plays the strategy out at each one whose shape is new. */
export function measureEndings(players: GamePlayers, games: number): EndingsByKind {
  const solved = SOLVED.filter(([first]) => players === 4 || !isBlind(first));
  const byKind = solved.map((forFour) => {
    const ruleSets = forFour.map((rules) => seated(rules, players));
    const known: Endings[] = [];
    // The same deals at every score, so that chance does not set neighbouring scores apart.
    const traces = typicalGames(ruleSets[0], games);
    function endingsAt(tree: StakeTree): Endings {
      const shape = shapeOf(tree).map((part) => rounded(part, 2));
      const isNew = known.every((endings) => distanceBetween(endings.shape, shape) > SAME_SHAPE);
      if (isNew) known.push({ shape, written: measure(tree, traces) });
      return nearestEndings(known, shape);
    }
    for (const rules of ruleSets) new PartieChances(rules, endingsAt).ofVorhand([0, 0]);
    return [gameKindOf(ruleSets[0]), known];
  });
  return Object.fromEntries(byKind) as EndingsByKind;
}
