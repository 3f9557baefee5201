// Fails if a page's HTML names more JavaScript than the limit: npx tsx scripts/check-weight.ts [FOLDER]
import { pagesOf, textOf, weightOf } from './site-files';

const LIMIT_KB = 230;
const folder = process.argv[2] ?? 'out';

/** Script tags, preloads and the payload's imports alike, except the polyfills that only old browsers fetch. */
function kilobytesOf(page: string): number {
  const html = textOf(folder, page).replace(/<script [^>]*noModule[^>]*>/g, '');
  const scripts = new Set(html.match(/static\/chunks\/[\w.~-]+\.js/g));
  if (scripts.size === 0) throw new Error(`Found no script in ${page}; has Next moved its chunks?`);
  return [...scripts].reduce((sum, script) => sum + weightOf(folder, `_next/${script}`), 0) / 1000;
}

const pages = pagesOf(folder)
  .map((page) => ({ page, kB: kilobytesOf(page) }))
  .sort((a, b) => b.kB - a.kB);
const heavy = pages.filter(({ kB }) => kB > LIMIT_KB);

for (const { page, kB } of heavy)
  console.error(`${page} loads ${kB.toFixed(1)} kB of gzipped JavaScript up front; the limit is ${LIMIT_KB} kB.`);
console.log(
  `The heaviest of ${pages.length} pages is ${pages[0].page}, with ${pages[0].kB.toFixed(1)} kB of JavaScript.`,
);
if (heavy.length > 0) process.exitCode = 1;
