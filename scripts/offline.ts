import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildSync } from 'esbuild';
import { WORKER_FILE, packFileOf } from '@/app/_platform/offline/protocol';
import { PACK_FILE, pack } from '@/app/_platform/offline/text-pack';
import { PICTURE_NAMES, SAMPLE_CARDS, fileOf } from '@/app/_platform/pattern/pictures';
import { PATTERNS, type Pattern } from '@/lib/storage/patterns';
import { addressOf, filesOf, textOf } from './site-files';

// Left out: Next's copies of the 404 page, old font formats, and what only crawlers and installers read.
const NEEDED = /\.(html|js|css|svg|woff2|json|webmanifest)$|^icon-192\.png$/;
const SPARE = /^(404|_not-found)\//;

/** Next's text files repeat each other. One by one they would more than double the download. */
function writeTextPack(folder: string): void {
  const files = filesOf(folder).filter((file) => file.endsWith('.txt') && !SPARE.test(file));
  writeFileSync(join(folder, PACK_FILE), JSON.stringify(pack(files.map((file) => [file, textOf(folder, file)]))));
}

const hashOf = (folder: string, file: string): string =>
  createHash('sha256')
    .update(readFileSync(join(folder, file)))
    .digest('base64');

/** A reader stores only the pattern in use, as one file. Gives that file's integrity. */
function writePatternPack(folder: string, pattern: Pattern): string {
  const pictures = PICTURE_NAMES.map((name) => [name, textOf(folder, `cards/${fileOf(pattern, name)}`)]);
  writeFileSync(join(folder, packFileOf(pattern)), JSON.stringify(Object.fromEntries(pictures)));
  return `sha256-${hashOf(folder, packFileOf(pattern))}`;
}

const CARDS_FOR_ALL = ['logo.svg', ...PATTERNS.flatMap((pattern) => SAMPLE_CARDS.map((card) => fileOf(pattern, card)))];
const isForAll = (file: string): boolean => !file.startsWith('cards/') || CARDS_FOR_ALL.includes(basename(file));

/** Writes the service worker for the site as it is now, and gives the files that it stores for every reader. */
export function writeServiceWorker(folder: string): string[] {
  writeTextPack(folder);
  const packs = Object.fromEntries(PATTERNS.map((pattern) => [pattern, writePatternPack(folder, pattern)]));
  const files = filesOf(folder).filter(
    (file) => NEEDED.test(file) && isForAll(file) && !SPARE.test(file) && file !== WORKER_FILE,
  );
  const entries = files.map((file) => {
    const hash = hashOf(folder, file);
    // With `integrity` the browser refuses a half-uploaded release, whose files are partly old.
    return { url: `./${addressOf(file)}`, revision: hash.slice(0, 12), integrity: `sha256-${hash}` };
  });
  buildSync({
    entryPoints: ['app/_platform/offline/service-worker.ts'],
    outfile: join(folder, WORKER_FILE),
    bundle: true,
    minify: true,
    define: {
      RELEASE_FILES: JSON.stringify(entries),
      PACK_INTEGRITY: JSON.stringify(packs),
      'process.env.NODE_ENV': '"production"',
    },
  });
  return files;
}
