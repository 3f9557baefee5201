import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { payloadOf } from '@/app/_platform/offline/payload';
import { WORKER_FILE } from '@/app/_platform/offline/protocol';
import { addressOf, filesOf, textOf } from './site-files';

// Left out: Next's payloads, its copies of the 404 page, old font formats, and what only crawlers and installers read.
const NEEDED = /\.(html|js|css|svg|woff2|json|webmanifest)$|^icon-192\.png$/;
const SPARE = /^(404|_not-found)\//;

function checkPayload(folder: string, page: string): void {
  if (payloadOf(textOf(folder, page)) !== textOf(folder, page.replace(/html$/, 'txt')))
    throw new Error(
      `${page} no longer holds its index.txt; app/_platform/offline/payload.ts must follow Next's format.`,
    );
}

/** Writes the service worker for the site as it is now, and gives the files that it will store. */
export function writeServiceWorker(folder: string): string[] {
  const files = filesOf(folder).filter((file) => NEEDED.test(file) && !SPARE.test(file) && file !== WORKER_FILE);
  for (const page of files.filter((file) => file.endsWith('index.html'))) checkPayload(folder, page);
  const entries = files.map((file) => {
    const hash = createHash('sha256')
      .update(readFileSync(join(folder, file)))
      .digest('base64');
    // With `integrity` the browser refuses a half-uploaded release, whose files are partly old.
    return { url: `./${addressOf(file)}`, revision: hash.slice(0, 12), integrity: `sha256-${hash}` };
  });
  buildSync({
    entryPoints: ['app/_platform/offline/service-worker.ts'],
    outfile: join(folder, WORKER_FILE),
    bundle: true,
    minify: true,
    define: { RELEASE_FILES: JSON.stringify(entries), 'process.env.NODE_ENV': '"production"' },
  });
  return files;
}
