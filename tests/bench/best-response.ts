import { answerTo, bidderOf } from '@/lib/coach/bidding/bidders';
import { Lookahead } from '@/lib/coach/bidding/lookahead';
import { MOMENTS, bandIn, momentIn } from '@/lib/coach/bidding/outlook';
import { MOST_RAISES, partieChancesOf } from '@/lib/coach/bidding/partie-chance';
import { chanceOf, strategyWeights } from '@/lib/coach/bidding/strategy';
import { STYLE_NAMES } from '@/lib/coach/types';
import { TEAMS, openingStake, seated, seededRandom } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { BiddingStudent } from '@/scripts/fit/bidding-student';
import { CallFlow, watchingEndings } from '@/scripts/fit/call-flow';
import { Learner } from '@/scripts/fit/learner';
import { SelfPlay } from '@/scripts/fit/self-play';
import { marginOf, mean, times } from './statistics';

const LEARNING_GAMES = 250_000;
const TEST_GAMES = 20_000;
const RECENCIES = 5;
const FINE_BANDS = 40;
const PAST_BANDS = 8;
/** One more than the strategy was learnt with. */
const RAISES = MOST_RAISES + 1;
/** Each raise: making it at each recency, and holding it. Then the question to a gespannt team. */
const CONTEXTS = (RAISES + 1) * (RECENCIES + 1);
const SEEN = [MOMENTS * FINE_BANDS, 36 * 4 * FINE_BANDS, 36 * PAST_BANDS * 16, 36 * PAST_BANDS * 16, MOMENTS * 16];
const STARTS = SEEN.map((_, index) => SEEN.slice(0, index).reduce((sum, size) => sum + size, 0));
const SIZE = CONTEXTS * SEEN.reduce((sum, size) => sum + size, 0);

const bandOf = (logOdds, bands) => Math.max(0, Math.min(bands - 1, Math.floor(((logOdds + 5) / 10) * bands)));

/**
 * Starts from the strategy and adds what that does not know: 40 bands, every raise's number, how many tricks
 * ago the last one came, its own chance when the game and when the trick began, and who led the trick before.
 */
class Exploiter extends BiddingStudent {
  /** For each moment of the trace, what it sees there. */
  seen = new Int32Array(80 * SEEN.length);
  context = 0;
  at = 0;

  begin(luck) {
    super.begin(luck);
    const { seen } = this;
    const { outlooks, logOdds, turns, end, players } = this.lesson.trace;
    for (let at = 0, to = 0; at < end * 4; at++) {
      const seat = at & 3;
      const trickStart = (played) => played - (played % players);
      const moment = momentIn(outlooks[at]);
      const band = bandIn(outlooks[at]);
      const fine = bandOf(logOdds[at], FINE_BANDS);
      const phase = moment >> 3;
      const lead = trickStart(Math.max(0, (at >> 2) - 1));
      seen[to++] = moment * FINE_BANDS + fine;
      seen[to++] = (phase * 4 + seat) * FINE_BANDS + fine;
      seen[to++] = (phase * PAST_BANDS + bandOf(logOdds[seat] * 2, PAST_BANDS)) * 16 + band;
      seen[to++] = (phase * PAST_BANDS + bandOf(logOdds[lead * 4 + seat] * 1.5, PAST_BANDS)) * 16 + band;
      seen[to++] =
        moment * 16 + ((turns[Math.max(0, trickStart(at >> 2) - players)] - seat) & (players - 1)) * 4 + (band >> 2);
    }
  }

  placeOf(part) {
    return (STARTS[part] + this.seen[this.at * SEEN.length + part]) * CONTEXTS + this.context;
  }

  logOddsAt(offer, recency, at) {
    const { weights } = this.lesson.learner;
    this.at = at;
    this.context = (offer.level + 1) * (RECENCIES + 1) + (recency ?? RECENCIES);
    let sum = Math.max(-5, Math.min(5, super.logOddsAt(offer, recency, at)));
    for (let part = 0; part < SEEN.length; part++) sum += weights[this.placeOf(part)];
    return sum;
  }

  raises(offer, trace, at, chances, from, to) {
    for (let recency = 0; recency < to - from; recency++)
      chances[from + recency] = chanceOf(this.logOddsAt(offer, recency, at));
  }

  holds(offer, trace, at) {
    return chanceOf(this.logOddsAt(offer, null, at));
  }

  nudge(offer, question, gradient) {
    for (let part = 0; part < SEEN.length; part++) this.lesson.learner.nudge(this.placeOf(part), gradient);
  }
}

/** Each fresh deal is bid with `player` on either side. Gives its mean gain in points and in Partie chance. */
function duplicate(table, trees, players, rivals, recencies) {
  const flows = TEAMS.map((team) => {
    const bidders = team ? [rivals[team], players[team]] : [players[team], rivals[team]];
    return new CallFlow(Object.assign(new Lookahead(trees[team], bidders, recencies), { negligible: 0 }));
  });
  const random = seededRandom('fresh deals');
  const gains = times(TEST_GAMES, () => {
    table.deal(random);
    table.trace.record();
    players[0].begin?.(0);
    let [points, chance] = [0, 0];
    flows.forEach((flow, team) => {
      const ending = (rung, writer, share) => (points += (writer === team ? share : -share) * (rung?.stake.value ?? 2));
      chance += (team ? -1 : 1) * flow.run(table.trace, watchingEndings(ending));
    });
    return [points / 2, (100 * chance) / 2];
  });
  return [0, 1].map((part) => gains.map((gain) => gain[part]));
}

const withMargin = (values, digits) => `${mean(values).toFixed(digits)} ± ${marginOf(values).toFixed(digits)}`;
const treeAt = (rules, score) => partieChancesOf(rules).treeAt(openingStake(rules, score), RAISES);

export function bestResponse(id, score, players = 4) {
  const rules = seated(PRESETS[id], players);
  const [table, tree, random] = [new SelfPlay(rules), treeAt(rules, score), seededRandom('best response')];
  const learner = new Learner(new Float32Array(SIZE), 0.7, 0.01);
  const exploiter = new Exploiter(
    { learner, trace: table.trace, temperature: 0, inertia: 0, team: 0 },
    strategyWeights('strong', rules),
  );
  const strong = bidderOf('strong', rules);
  const flows = [
    [exploiter, strong],
    [strong, exploiter],
  ].map((bidders) => new CallFlow(new Lookahead(tree, bidders, RECENCIES)));
  for (let game = 0; game < LEARNING_GAMES; game++) {
    table.deal(random);
    table.trace.record();
    exploiter.lesson.team = game & 1;
    flows[game & 1].teach(table.trace, [exploiter], random);
    if (game % 10_000 === 0) learner.remember(10_000 / (0.15 * LEARNING_GAMES));
  }
  learner.weights.set(learner.average);
  const [points, chance] = duplicate(table, [tree, tree], [exploiter, exploiter], [strong, strong], RECENCIES);
  const pointsPerChance = (2 * tree.rungs[0].stake.value) / (100 * (tree.rungs[0].paid[0] - tree.rungs[0].paid[1]));
  console.log(
    `${id} at ${score.join(':')}: gains ${withMargin(points, 3)} points a game, and ${withMargin(chance, 2)} points` +
      ` of Partie chance, which is ${(mean(chance) * pointsPerChance).toFixed(3)} points at this score's rate`,
  );
}

const BEST_RESPONSES = [
  ['standard', [0, 0]],
  ['standard', [4, 2]],
  ['standard', [3, 7]],
  ['standard', [7, 7]],
  ['bayern', [0, 0]],
  ['suedtirol-blind', [0, 0]],
];

export const benchBestResponses = () => BEST_RESPONSES.forEach(([id, score]) => bestResponse(id, score));

export const benchBestResponseForTwo = () => ['standard', 'tirol'].forEach((id) => bestResponse(id, [0, 0], 2));

/** The tables alone, without a look at the real cards. */
export function benchTablesAgainstStyles(players = 4) {
  const rules = seated(PRESETS.standard, players);
  const [table, tree] = [new SelfPlay(rules), treeAt(rules, [0, 0])];
  for (const style of STYLE_NAMES) {
    const rival = bidderOf(style, rules);
    const [strong, answer] = ['strong', style].map((against) => {
      const player = answerTo(against, rules);
      return withMargin(duplicate(table, [tree, tree], [player, player], [rival, rival], undefined)[0], 3);
    });
    console.log(`${style}: the strategy gains ${strong} points a game, the answer to this style ${answer}`);
  }
}
