import { expect, test } from 'vitest';
import { parseCards, rankingOf } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { isOutOfIt } from '@/lib/learning/puzzles/coached/bidding';

const ranking = rankingOf(PRESETS.bayern, { schlag: '7', trumpf: 'L' });

test.each([
  ['HO E8', '', true],
  ['HO HA', '', false],
  ['HO', 'E8', false],
])('after %s, holding "%s", the reader is out of it: %s', (trick, hand, out) => {
  const game = { ranking, table: { trick: { leader: 0, cards: parseCards(trick) } }, hands: [[], parseCards(hand)] };
  expect(isOutOfIt(game, 1)).toBe(out);
});
