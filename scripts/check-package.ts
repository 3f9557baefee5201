// Installs the last commit outside the checkout, from `npm pack` and from a git URL, and tries `watten` each time.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FIRST_LOCALE } from '@/lib/language';

const scratch = mkdtempSync(join(tmpdir(), 'watten-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const clone = join(scratch, 'clone');
execFileSync('git', ['clone', '--quiet', '.', clone], { stdio: 'inherit' });
const env = { ...process.env, SITE_URL: '', BASE_PATH: '' };

const npm = (cwd: string, ...args: string[]): string =>
  execFileSync('npm', args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();

async function checkServing(watten: string, cwd: string): Promise<void> {
  const server = spawn(watten, ['--port', '0'], { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [greeting] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    const site = /http:\S+/.exec(String(greeting))?.[0];
    assert(site, `watten did not start: ${greeting}`);
    const page = await (await fetch(`${site}de/lessons/`)).text();
    const script = /_next\/static\/[^"]+\.js/.exec(page)?.[0];
    assert(script, 'The course page names no script.');
    for (const file of ['', script, 'sw.js', 'cards/HK.svg', `${FIRST_LOCALE}/app.webmanifest`, 'icon-192.png'])
      assert.equal((await fetch(site + file)).status, 200, `/${file}`);
  } finally {
    server.kill();
  }
}

async function check(name: string, source: string): Promise<void> {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "private": true }');
  npm(cwd, 'install', '--no-audit', '--no-fund', source);
  const watten = join(cwd, 'node_modules', '.bin', 'watten');
  const input = '{"ask":"trick","schlag":"O","trumpf":"L","cards":["LA","HO"]}\n';
  const reply = execFileSync(watten, ['ask'], { cwd, input, encoding: 'utf8' });
  assert.match(reply, /"winner":1\b/);
  await checkServing(watten, cwd);
  console.log(`From ${name}: watten serves the site and answers ${reply.trim()}`);
}

const packed = npm(clone, 'pack', '--loglevel=warn', '--pack-destination', scratch);
const tarball = join(scratch, packed.slice(packed.lastIndexOf('\n') + 1));
console.log(`The tarball has ${(statSync(tarball).size / 1e6).toFixed(1)} MB.`);
await check('tarball', tarball);
await check('git', `git+${pathToFileURL(clone)}`);
