import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { check, userSpeaker } from '@/lib/cli/check';
import { PRESETS } from '@/lib/house/settings/presets';

const folder = mkdtempSync(join(tmpdir(), 'watten-check-'));
afterAll(() => rmSync(folder, { recursive: true }));
const english = userSpeaker({});

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test('check resolves everything, and can read what it prints', () => {
  const printed = check(file('club.yaml', 'name: 1860\nbase: tirol\ntarget: 18'), english);
  const penalty = { offence: expect.any(String), points: 2, mode: 'credit', then: 'redeal' };
  const extras = { penalties: [penalty, penalty], signals: [], names: {}, clauses: [] };
  expect(JSON.parse(printed)).toEqual({
    format: 1,
    name: '1860',
    base: 'tirol',
    ...PRESETS.tirol,
    target: 18,
    ...extras,
  });
  expect(check(file('again.json', printed), english)).toBe(printed);
});

test('check notes the clauses that the coach and the table cannot play by', () => {
  const notes = [];
  const clauses = 'clauses:\n  - Der Wirt hat recht.\n  - { text: Bis 13 oder 15., replaces: target }';
  const printed = check(file('own.yaml', clauses), english, (note) => notes.push(note));
  expect(JSON.parse(printed).clauses).toHaveLength(2);
  expect(notes).toEqual([
    expect.stringMatching(/own\.yaml: .*cannot play by clause 2.*11 points/),
    expect.stringMatching(/Clause 1 is only on the sheet/),
  ]);
});

test('what is no house-rule file is named', () => {
  expect(() => check(join(folder, 'none.yaml'), english)).toThrow(/none\.yaml: There is no such file/);
  expect(() => check(folder, english)).toThrow(/folder/);
  expect(() => check(file('big.yaml', '#'.repeat(1_000_000)), english)).toThrow(/256 kB/);
});

test.each([
  [{ LANG: 'de_AT.UTF-8' }, 'de'],
  [{ LANG: 'de_DE.UTF-8', LC_ALL: 'C' }, 'en'],
  [{ LANG: 'en_GB', LANGUAGE: 'de:en' }, 'de'],
])('%j speaks %s', (env, locale) => expect(userSpeaker(env).locale).toBe(locale));

test('npm finds the file from the user’s folder, and a fault goes to standard error', () => {
  file('bad.yaml', 'base: tirol\ndeck: 40');
  const args = ['--prefix', process.cwd(), 'run', '-s', 'watten', '--', 'check', 'bad.yaml'];
  const env = { ...process.env, LANGUAGE: 'de' };
  expect(spawnSync('npm', args, { cwd: folder, env, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^watten: bad\.yaml: Zeile 2, „deck“: .*\n$/),
  });
});

test('the order of the keys changes nothing', () =>
  expect(check(file('a.yaml', 'names: { sau: Ass, laub: Gras }'), english)).toBe(
    check(file('b.yaml', 'names: { laub: Gras, sau: Ass }'), english),
  ));
