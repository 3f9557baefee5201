import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serve } from '@/lib/cli/serve';

const FILES = {
  'index.html': 'start',
  '404.html': 'lost',
  'de/stich/index.html': 'lesson',
  '_next/static/app.js': 'script',
};
const host = '127.0.0.1';
let folder, server;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'watten-site-'));
  for (const [path, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  server = await serve({ folder, host, port: 0 });
});

afterAll(() => {
  server.close();
  server.closeAllConnections();
  rmSync(folder, { recursive: true });
});

const get = (path) => fetch(`http://${host}:${server.address().port}${path}`);

test.each([
  ['/', 200, 'start'],
  ['/de/stich/', 200, 'lesson'],
  ['/de/stich?task=2', 200, 'lesson'],
  ['/de/nirgends/', 404, 'lost'],
  ['/100%', 404, 'lost'],
  ['/%00', 404, 'lost'],
  ['/..%2F404.html', 404, 'lost'],
])('%s gives %i', async (path, status, text) => {
  const response = await get(path);
  expect([response.status, await response.text()]).toEqual([status, text]);
  expect(response.headers.get('content-type')).toMatch('text/html');
});

test('only files with a hashed name are cached for good', async () => {
  expect((await get('/')).headers.get('cache-control')).toBe('no-cache');
  expect((await get('/_next/static/app.js')).headers.get('cache-control')).toMatch('immutable');
});

test('a file that is rebuilt or added while the server runs arrives whole', async () => {
  for (const name of ['app.js', 'added.js']) {
    writeFileSync(join(folder, '_next/static', name), 'a longer script');
    expect(await (await get(`/_next/static/${name}`)).text()).toBe('a longer script');
  }
});

test('a port in use is refused with a way out', async () => {
  await expect(serve({ folder, host, port: server.address().port })).rejects.toThrow(/in use.*--port/);
});

test('a site that is not built is refused with the command that builds it', async () => {
  await expect(serve({ folder: join(folder, 'de'), host, port: 0 })).rejects.toThrow('npm run build');
});

test('a site built for a base path is served there, and the root leads to it', async () => {
  writeFileSync(join(folder, 'de/app.webmanifest'), '{ "scope": "/watten/" }');
  const nested = await serve({ folder, host, port: 0 });
  const answers = await Promise.all(
    ['/', '/watten', '/watten/de/stich/', '/de/stich/'].map(async (path) =>
      (await fetch(`http://${host}:${nested.address().port}${path}`)).text(),
    ),
  );
  nested.close().closeAllConnections();
  expect(answers).toEqual(['start', 'start', 'lesson', 'lost']);
});
