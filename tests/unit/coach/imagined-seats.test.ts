import { expect, test } from 'vitest';
import { UNDECIDED } from '@/lib/coach/playout/playout';
import { seededRandom, shuffled } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { SelfPlay } from '@/scripts/fit/self-play';
import { sum, times } from '../../bench/statistics';

test.each(['standard', 'tirol', 'suedtirol-blind'])('in %s an imagined seat ignores the cards of others', (id) => {
  const random = seededRandom(id);
  const table = new SelfPlay(PRESETS[id]);
  const { playout, policy, estimate } = table;
  const opinion = () => [playout.cards[policy.choose()], estimate.chanceOf(playout.turn)];
  for (let game = 0; game < 50; game++) {
    table.deal(random);
    const luck = random();
    for (playout.start(playout.lookup, luck); playout.winner() === UNDECIDED; playout.play(policy.choose())) {
      const before = opinion();
      const log = playout.log.slice(0, playout.played);
      const hidden = [...playout.cards.keys()].filter(
        (slot) => (playout.held >> slot) & 1 && Math.floor(slot / 5) !== playout.turn,
      );
      const moved = shuffled(
        hidden.map((slot) => playout.cards[slot]),
        random,
      );
      hidden.forEach((slot, index) => (playout.cards[slot] = moved[index]));
      playout.start(playout.lookup, luck);
      for (const card of log) playout.play(playout.slotOf(card));
      expect(opinion()).toEqual(before);
    }
  }
});

test("a casual player's chances add up to one, also among equal cards", () => {
  const random = seededRandom('casual');
  const table = new SelfPlay(PRESETS.standard);
  const { playout, policy } = table;
  for (let game = 0; game < 50; game++) {
    for (table.deal(random); playout.winner() === UNDECIDED; playout.play(policy.choose())) {
      const count = policy.rate(playout.legalSlots());
      expect(sum(times(count, (index) => policy.casualChance(index, count)))).toBeCloseTo(1);
    }
  }
});
