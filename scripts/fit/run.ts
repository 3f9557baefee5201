// Rewrites content/coach from fixed seeds: npm run fit [-- [two] PART...]. Each part builds on those before it.
import { loadTablesFor } from '@/lib/coach';
import { fitAnswers, fitEndings, fitFirstEndings, fitStrategy } from './bidding';
import { fitEstimate } from './estimate';
import { fitPolicy } from './policy';
import { fitThumb } from './thumb';

const players = process.argv[2] === 'two' ? 2 : 4;
const asked = process.argv.slice(players === 2 ? 3 : 2);
const PARTS = {
  policy: fitPolicy,
  estimate: fitEstimate,
  'first-endings': fitFirstEndings,
  strategy: fitStrategy,
  endings: fitEndings,
  answers: fitAnswers,
  // The Faustregeln are for four only.
  ...(players === 4 && { thumb: fitThumb }),
};

if (asked.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`Usage: npm run fit [-- [two] PART...]\nParts: ${Object.keys(PARTS).join(', ')}`);
  process.exit(1);
}
await loadTablesFor({ players });
for (const [name, fit] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const start = performance.now();
  await fit(players);
  console.log(`${name}: ${Math.round((performance.now() - start) / 1000)} s`);
}
