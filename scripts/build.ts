import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { loadClubs } from '@/lib/house/clubs';
import { ContentError } from '@/lib/lessons/content-error';
import { loadCourse } from '@/lib/lessons/course';
import { run } from './run';

const OUT = 'out';

// Checked first, so that an author gets one line at once instead of a stack trace after the compile.
await Promise.all([loadCourse(), loadClubs()]).catch((error: unknown) => {
  console.error(error instanceof ContentError ? error.message : error);
  process.exit(1);
});

run('npx next build');

for (const file of readdirSync(OUT, { recursive: true, encoding: 'utf8' })) {
  if (/\.(html|js|css|svg|txt|json)$/.test(file))
    writeFileSync(join(OUT, `${file}.gz`), gzipSync(readFileSync(join(OUT, file))));
}
