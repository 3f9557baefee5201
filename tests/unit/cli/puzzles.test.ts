import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { replyTo } from '@/lib/cli/ask';
import { puzzleLines } from '@/lib/cli/puzzles';
import { rulesOfOption } from '@/lib/cli/rules-option';
import { PRESETS } from '@/lib/house/settings/presets';
import { questionOf } from '@/lib/learning/puzzles/cli-question';
import { quickPuzzle } from '@/lib/learning/puzzles/rule-puzzles';
import { briefOf } from '@/lib/scenarios';

const lines = (options) => [...puzzleLines({ rules: PRESETS.standard, count: 3, seed: '1', ...options })];
const SHORT = { ...PRESETS.standard, target: 5, gespannt: { ...PRESETS.standard.gespannt, within: 4 } };
const reply = (question) => replyTo(JSON.stringify(question));

const folder = mkdtempSync(join(tmpdir(), 'watten-rules-'));
afterAll(() => rmSync(folder, { recursive: true }));
function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}
const run = (...args) =>
  spawnSync('npm', ['--prefix', process.cwd(), 'run', '-s', 'watten', '--', 'puzzles', ...args], {
    cwd: folder,
    encoding: 'utf8',
  });

test('a mix takes the themes in turn, and each answer is the reply to its question', () => {
  const mix = lines({ rules: PRESETS['suedtirol-blind'], count: 6 });
  expect(new Set(mix.map(({ theme }) => theme)).size).toBe(6);
  for (const { question, answer } of mix) {
    expect(question.rules).toBe('suedtirol-blind');
    expect(reply(question)).toEqual(answer);
  }
});

test('a seed fixes the lines, and no question comes twice', () => {
  const many = lines({ theme: 'gespannt', count: 30 });
  expect(new Set(many.map(({ question }) => JSON.stringify(question))).size).toBe(30);
  expect(lines({ theme: 'gespannt' })).toEqual(many.slice(0, 3));
  expect(lines({ theme: 'gespannt', seed: '2' })).not.toEqual(many.slice(0, 3));
});

test.each(['tirol', 'suedtirol'])('under %s the reply agrees with the trainer’s verdict', (preset) => {
  for (let seed = 0; seed < 10; seed++) {
    const [legal, who] = ['legal', 'who-may-bid'].map((theme) => {
      const { task } = quickPuzzle({ rules: PRESETS[preset], theme, seed });
      return { task, solution: briefOf(task).evaluation.solution, answer: reply(questionOf(task)) };
    });
    expect(legal.answer.legal).toEqual(legal.solution);
    const [we, they] = who.answer.mayRaise;
    expect([we === they ? (we ? 'both' : 'nobody') : we ? 'we' : 'they']).toEqual(who.solution);
  }
});

test.each([
  [{ theme: 'chess' }, /"chess" is no theme; use one of .*hold/],
  [{ theme: 'deduce' }, /does not arise under these rules/],
  [{ theme: 'bluff', rules: SHORT }, /does not arise under these rules, since a raise to 3 never changes/],
  [{ theme: 'two-scores' }, /no single "ask" question/],
  [{ theme: 'gespannt', count: 5000 }, /Found only \d+ different puzzles of 5000/],
])('%j is refused', (options, message) => expect(() => lines(options)).toThrow(message));

test.each([
  ['missing', () => join(folder, 'none.yaml'), /neither a file nor a preset/],
  ['broken', () => file('a.yaml', 'target: [1'), /a\.yaml: .*Line 1/],
  ['mistyped', () => file('b.json', '{"targt": 11}'), /b\.json: .*targt/],
  ['contradictory', () => file('c.yaml', 'deck: 32\nkritische: [S6]'), /c\.yaml: .*Weli/],
])('a %s rule file is named with its fault', (_, path, message) =>
  expect(() => rulesOfOption(path())).toThrow(message),
);

test('npm finds a rule file from the user’s folder', () => {
  file('club.yaml', 'base: tirol\ntarget: 21\n');
  const { question, answer } = JSON.parse(run('--rules', 'club.yaml', '--theme', 'trick', '--count', '1').stdout);
  expect(question.rules).toEqual({ ...PRESETS.tirol, target: 21 });
  expect(reply(question)).toEqual(answer);
});
