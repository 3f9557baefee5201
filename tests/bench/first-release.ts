import { execSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';

const FIRST_RELEASE = '927d8ef';
const FOLDER = resolve('node_modules/.cache/first-release');

/** That release's own coach, out of the git history. It compared raising now with never raising. */
export async function firstReleaseCaller() {
  mkdirSync(FOLDER, { recursive: true });
  execSync(`git archive ${FIRST_RELEASE} lib/coach lib/engine content/coach | tar -x -C "${FOLDER}"`);
  const outfile = join(FOLDER, 'coach.mjs');
  const alias = { '@/lib': join(FOLDER, 'lib'), '@/content': join(FOLDER, 'content') };
  buildSync({ entryPoints: [join(FOLDER, 'lib/coach/index.ts')], bundle: true, format: 'esm', alias, outfile });
  const { advise } = await import(pathToFileURL(outfile).href);
  return { anyTime: false, call: (position, seed) => advise(position, { about: 'stake', quick: true, seed }).best[0] };
}
