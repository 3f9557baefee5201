import { expect, test } from 'vitest';
import { whyNot } from '../../layers.mjs';

test.each([
  ['lib/engine/game/game.ts', 'lib/coach', 'engine lies below coach.'],
  ['lib/coach/solver/solve.ts', 'lib/coach/advice/odds', 'solver lies below advice.'],
  ['machines/scenario.ts', 'app/_ui/Icon', 'machines lies below app.'],
  ['lib/new/thing.ts', 'lib/engine', 'Give lib/new its place in layers.mjs.'],
  ['app/[locale]/tafel/page.tsx', 'app/[locale]/table/_parts/Table', 'Only app/[locale]/table may use its _parts.'],
  ['app/[locale]/table/review/page.tsx', 'app/[locale]/table/_parts/Table', null],
  ['lib/coach/advice/odds.ts', 'lib/coach/solver/solve', null],
  ['lib/coach/advice/odds.ts', 'lib/coach/types', null],
])('%s importing %s: %s', (file, imported, reason) => expect(whyNot(file, imported)).toBe(reason));
