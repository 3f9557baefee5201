// Rewrites content/coach from fixed seeds: npm run fit [-- PART...]. Each part builds on those before it.
import { fitAnswers, fitEndings, fitFirstEndings, fitStrategy } from './bidding';
import { fitEstimate } from './estimate';
import { fitPolicy } from './policy';
import { fitThumb } from './thumb';

const PARTS = {
  policy: fitPolicy,
  estimate: fitEstimate,
  'first-endings': fitFirstEndings,
  strategy: fitStrategy,
  endings: fitEndings,
  answers: fitAnswers,
  thumb: fitThumb,
};
const asked = process.argv.slice(2);

if (asked.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`Usage: npm run fit [-- PART...]\nParts: ${Object.keys(PARTS).join(', ')}`);
  process.exit(1);
}
for (const [name, fit] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const start = performance.now();
  await fit();
  console.log(`${name}: ${Math.round((performance.now() - start) / 1000)} s`);
}
