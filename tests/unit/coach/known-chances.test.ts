import { expect, test, vi } from 'vitest';
import { Deals } from '@/lib/coach/sampling/deals';
import { planOf } from '@/lib/coach/sampling/plan';
import { checkPosition } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';

/** A timid opponent raises in the last trick, after four tricks of silence. */
const lastTrick = checkPosition({
  rules: PRESETS.standard,
  seat: 0,
  schlag: '10',
  trumpf: 'E',
  hand: ['L10'],
  history: 'SK HA EA E10 EU S10 E7 S9 SA HO L8 E8 H9 EO H10 HU SO 3:raise 0:hold'.split(' '),
  score: [2, 4],
});

test.each(['timid', 'strong'])('remembering chances against %s gives the same deals for less work', (opponent) => {
  const [remembering, forgetting] = [true, false].map((remembers) => {
    const deals = new Deals(lastTrick, planOf(PRESETS.standard, { opponent }));
    if (!remembers) deals.known = null;
    const replays = vi.spyOn(deals.evidence, 'ofDeeds');
    const drawn = Array.from({ length: 60 }, () => {
      deals.next();
      return [deals.weight, [...deals.playout.cards], deals.playout.turn, [...deals.evidence.clues]];
    });
    return { drawn, replays: replays.mock.calls.length };
  });
  expect(remembering.drawn).toEqual(forgetting.drawn);
  expect(remembering.replays).toBeLessThan(forgetting.replays / 2);
});
