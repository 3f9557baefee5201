import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadClubs } from '@/lib/authoring/clubs';

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'clubs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

test('a file’s name is its address', async () => {
  const clubs = await loadClubs(folderOf({ 'Zum-Wirt.yaml': 'target: 13', 'b.json': '{"target": 18}' }));
  expect(Object.fromEntries(clubs.map(({ id, set }) => [id, set.rules.target]))).toEqual({ 'zum-wirt': 13, b: 18 });
});

test('a folder may be missing or hold no club', async () => {
  const folder = folderOf({ '.gitkeep': '', 'README.md': 'Clubs' });
  expect([await loadClubs(folder), await loadClubs(join(folder, 'missing'))]).toEqual([[], []]);
});

test.each([
  [{ 'a.yaml': 'name: A\ntarget: 99' }, /a\.yaml:2: .*target.*31/],
  [{ 'zum wirt.yaml': 'target: 13' }, /zum wirt\.yaml:1: the name becomes an address/],
  [{ 'a.json': '{"target": 13}', 'a.yaml': 'target: 13' }, /a\.yaml:1: another file already has the address "a"/],
])('refuses %j', (files, message) => expect(loadClubs(folderOf(files))).rejects.toThrow(message));
