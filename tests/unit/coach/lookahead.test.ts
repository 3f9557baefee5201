import { expect, test } from 'vitest';
import { Lookahead } from '@/lib/coach/bidding/lookahead';
import { stakeTreeOf } from '@/lib/coach/bidding/stake-tree';
import * as engine from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { CallFlow, watchingEndings } from '@/scripts/fit/call-flow';
import { SelfPlay } from '@/scripts/fit/self-play';

const DEPTH = 3;
const raiseChance = (at, recency) => ((at * 7 + recency * 3) % 5) / 12;
const holdChance = (at) => ((at * 3) % 4) / 4;
const bidder = {
  raises: (offer, trace, at, chances, from, to) =>
    chances.subarray(from, to).forEach((_, recency) => (chances[from + recency] = raiseChance(at, recency))),
  holds: (offer, trace, at) => holdChance(at),
};

/** Team 0's points, by asking the engine about every call that could follow. */
function enumerate(trace, start) {
  const known = new Map();
  function answer(stake, played) {
    const asked = played * 4 + stake.offer.to;
    const goes = (1 - holdChance(asked)) * (1 - holdChance(asked + 2));
    const held = speak(engine.applyCall(stake, stake.offer.to, 'hold'), played, played, 0);
    return goes * (stake.offer.to ? stake.value : -stake.value) + (1 - goes) * held;
  }
  function speak(stake, played, raisedAt, place) {
    if (played === trace.end) return trace.winner ? -stake.value : stake.value;
    if (place === 4) return speak(stake, played + 1, raisedAt, 0);
    const key = [stake.raisers.join(''), played, raisedAt, place].join();
    if (!known.has(key)) {
      const [seat, isFirst] = [(trace.turns[played] + 1 + place) % 4, stake.raisers.length === 0];
      const recency = isFirst || raisedAt === played ? 0 : raisedAt >> 2 === played >> 2 ? 1 : 2;
      const seats = isFirst ? trace.mayOpen : recency === 0 ? trace.mayCounter : trace.mayRaise;
      const may = stake.raisers.length < DEPTH && !engine.whyTeamMayNotRaise(stake, seat % 2);
      const chance = may && (seats[played] >> seat) & 1 ? raiseChance(played * 4 + seat, recency) : 0;
      const raised = chance && answer(engine.applyCall(stake, seat % 2, 'raise'), played);
      known.set(key, chance * raised + (1 - chance) * speak(stake, played, raisedAt, place + 1));
    }
    return known.get(key);
  }
  return start.offer ? answer(start, 0) : speak(start, 0, 0, 0);
}

const { standard, bayern, tirol } = PRESETS;

test.each([
  ['anyone at any time', standard, [0, 0]],
  ['on turn, up to 4', { ...tirol, bidding: { ...tirol.bidding, who: 'on-turn', max: 4 } }, [0, 0]],
  ['after the first trick', { ...standard, bidding: { ...standard.bidding, from: 'first-trick' } }, [0, 0]],
  ['a gespannt team is asked', bayern, [13, 0]],
])('%s: both passes give what every course of the bidding adds up to', (_, settings, score) => {
  const rules = engine.checkRules(settings);
  const [table, random, stake] = [new SelfPlay(rules), engine.seededRandom(1), engine.openingStake(rules, score)];
  const tree = stakeTreeOf(stake, ({ value }) => [value, -value], DEPTH);
  const flow = new CallFlow(new Lookahead(tree, [bidder, bidder]));
  for (let game = 0; game < 10; game++) {
    table.deal(random);
    table.trace.record();
    let written = 0;
    const count = (rung, writer, share) => (written += (writer ? -share : share) * (rung?.stake.value ?? stake.value));
    const worth = flow.run(table.trace, watchingEndings(count));
    expect(worth).toBeCloseTo(enumerate(table.trace, stake), 9);
    expect(written).toBeCloseTo(worth, 1);
  }
});
