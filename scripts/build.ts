import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadClubs } from '@/lib/authoring/clubs';
import { ContentError } from '@/lib/authoring/content-error';
import { loadCourse } from '@/lib/authoring/course';
import { bundleCommand } from './bundle-command';
import { writeServiceWorker } from './offline';
import { withPolicy } from './policy';
import { run } from './run';
import { siteAddress } from './site-address.mjs';
import { compress, pagesOf, textOf, weightOf } from './site-files';
import { writeSitemap } from './sitemap';

const OUT = 'out';

function stop(reason: unknown): never {
  console.error(reason);
  process.exit(1);
}

// Checked first, so that an author gets one line at once instead of a stack trace after the compile.
const { origin, basePath } = await Promise.resolve(process.env)
  .then(siteAddress)
  .catch((error: Error) => stop(error.message));
await Promise.all([loadCourse(), loadClubs()]).catch((error: unknown) =>
  stop(error instanceof ContentError ? error.message : error),
);

run('npx next build');

for (const page of pagesOf(OUT)) writeFileSync(join(OUT, page), withPolicy(textOf(OUT, page)));
if (origin) writeSitemap(OUT, `${origin}${basePath}/`);
const stored = writeServiceWorker(OUT);
compress(OUT);

const megabytes = stored.reduce((sum, file) => sum + weightOf(OUT, file), 0) / 1e6;
console.log(`The offline copy has ${stored.length} files, a download of ${megabytes.toFixed(1)} MB without the cards.`);

bundleCommand('dist/watten.js');
