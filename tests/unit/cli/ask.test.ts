import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ask, replyTo } from '@/lib/cli/ask';
import { bundleCommand } from '@/scripts/bundle-command';
import { FOUR_TRICKS } from '../engine/examples';

const reply = (question) => replyTo(JSON.stringify(question));
const CALLED = { schlag: '9', trumpf: 'L' };
const TRICK = { ask: 'trick', ...CALLED, cards: ['LA', 'H9'] };
const UNBEATABLE = { ...CALLED, seat: 0, hand: ['HK', 'S7', 'E7', 'L9', 'H9'] };

describe('answers', () => {
  test.each([
    [TRICK, { winner: 1, reason: 'linke-beats-trumpf' }],
    [{ ...TRICK, schlag: 9, trumpf: 'l', cards: ['la', 'h9'] }, { winner: 1 }],
    [{ ...TRICK, rules: { base: 'tirol', kritische: ['LA'] } }, { winner: 0 }],
    [{ ask: 'legal', ...CALLED, rules: 'tirol', trick: ['L7'], trickNumber: 4, hand: ['LA', 'HA'] }, { legal: ['LA'] }],
    [{ ask: 'stake' }, { gespannt: [false, false], value: 2, offer: null, mayRaise: [true, true], result: null }],
    [
      { ask: 'stake', rules: { bidding: { from: 'first-trick', who: 'on-turn' } }, history: ['3:raise'] },
      { value: 2, offer: { to: 0, value: 3 }, mayRaise: [false, false] },
    ],
    [
      { ask: 'solve', ...CALLED, hands: [['E8'], ['H10'], ['L8'], ['EK']], history: FOUR_TRICKS.split(' ') },
      { winner: 0 },
    ],
    [{ ask: 'odds', ...UNBEATABLE }, { win: 1 }],
  ])('%j', (question, expected) => expect(reply(question)).toMatchObject(expected));

  test('ranking lists equal cards together', () => {
    expect(reply({ ask: 'ranking', rules: 'tirol', ...CALLED }).tiers.slice(0, 2)).toEqual([
      ['L9'],
      ['H9', 'S9', 'E9'],
    ]);
  });

  test('advice rates both answers to an offer', () => {
    const { best, options } = reply({
      ask: 'advice',
      about: 'stake',
      quick: true,
      ...UNBEATABLE,
      history: ['1:raise'],
    });
    expect([best, options.map(({ action }) => action)]).toEqual([['hold'], ['hold', 'go']]);
  });

  test('deduce lists what fits', () => {
    const { possible } = reply({ ask: 'deduce', rules: 'ladinisch', history: ['EA', 'E8', 'EK', 'EO'], winners: [1] });
    expect(possible).toHaveLength(5);
    expect(possible).toContainEqual({ schlag: '7', trumpf: 'E' });
  });
});

test.each([
  ['{"ask":', 'bad-json', /not JSON/],
  ['[1]', 'bad-question', /JSON object/],
  ['null', 'bad-question', /JSON object/],
  [{ ask: 'constructor' }, 'unknown-question', /ranking, trick/],
  [{ ...TRICK, trumpf: 'X' }, 'bad-question', /^trumpf/],
  [{ ...TRICK, cards: undefined }, 'bad-question', /^cards/],
  [{ ...TRICK, cards: ['H11'] }, 'unknown-card', /H11/],
  [{ ...TRICK, cards: ['LA', 'LA'] }, 'card-twice', /Laub Sau/],
  [{ ...TRICK, cards: ['S6'], rules: 'bayern' }, 'card-not-in-deck', /32/],
  [{ ...TRICK, rules: 'wien' }, 'unknown-preset', /wien.*standard/],
  [{ ...TRICK, rules: { targt: 15 } }, 'bad-rules', /targt/],
  [{ ...TRICK, rules: { base: 'tirol', announce: 'blind' } }, 'blind-partners-bound', /announcers/],
  [{ ask: 'legal', ...CALLED, trick: ['H7', 'H8', 'H9', 'HA'], hand: ['LA'] }, 'trick-size', /not 4/],
  [{ ask: 'stake', score: [11, 0] }, 'score-out-of-range', /11/],
  [{ ask: 'stake', history: ['HA'] }, 'bad-question', /calls only/],
  [{ ask: 'stake', history: ['0:raise', '1:hold', '0:raise'] }, 'raised-last', /^Step 3/],
  [{ ask: 'odds', ...UNBEATABLE, hand: ['HK'] }, 'hand-size', /5 cards/],
  [{ ask: 'advice', about: 'card', ...UNBEATABLE, seat: 1 }, 'others-turn', /turn/],
  [{ ask: 'advice', about: 'trumpf', ...UNBEATABLE }, 'not-the-announcer', /another player/],
])('%j is refused: %s', (question, code, cause) => {
  const { error } = typeof question === 'string' ? replyTo(question) : reply(question);
  expect(error).toEqual({ code, message: expect.stringMatching(cause) });
});

test('each reply comes before the next line is sent, also after a bad line', async () => {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const finished = ask(input, output);
  const send = async (text) => {
    const answered = once(output, 'data');
    input.write(text);
    return JSON.parse(String((await answered)[0]));
  };
  expect(await send('nonsense\n')).toHaveProperty('error.code', 'bad-json');
  expect(await send(`\n${JSON.stringify(TRICK)}\r\n`)).toHaveProperty('winner', 1);
  input.end();
  await finished;
});

describe('limits', () => {
  const calls = (count) => Array.from({ length: count }, (_, at) => ['0:raise', '1:hold', '1:raise', '0:hold'][at % 4]);
  const many = Array(201).fill('no card');
  const ODDS = { ask: 'odds', ...UNBEATABLE };

  test('a history at the limit is answered', () => {
    expect(reply({ ask: 'stake', history: calls(200) }).value).toBe(102);
  });

  test('a long duel of raises weighs no more than its end', () => {
    const asked = { ...ODDS, ask: 'advice', about: 'stake', quick: true, hand: ['HK', 'H9', 'L8', 'EA', 'S8'] };
    const after = (count) => reply({ ...asked, rules: { target: 31 }, history: calls(count) }).win;
    expect(after(40)).toBeCloseTo(after(8), 1);
  });

  test.each([
    ['history', { ask: 'stake', history: calls(201) }],
    ['cards', { ...TRICK, cards: many }],
    ['hand', { ask: 'legal', ...CALLED, hand: many }],
    ['hands.1', { ask: 'solve', ...CALLED, hands: [[], many, [], []] }],
    ['known.stock', { ...ODDS, known: { stock: many } }],
    ['signs.cards', { ...ODDS, signs: { cards: many } }],
    ['winners', { ask: 'deduce', winners: many }],
  ])('a longer list in %s is refused unread', (field, question) => {
    expect(reply(question).error).toEqual({
      code: 'bad-question',
      message: `${field}: A list may have at most 200 entries`,
    });
  });

  test('deep nesting is refused, and a long quotation is cut', () => {
    const deep = '['.repeat(100_000) + ']'.repeat(100_000);
    expect(replyTo(`{"ask":"stake","rules":{"clauses":${deep}}}`).error.code).toBe('bad-rules');
    expect(replyTo(`{"ask":"stake","history":${deep}}`).error.code).toBe('bad-question');
    expect(reply({ ...TRICK, cards: ['x'.repeat(5000)] }).error.message).toHaveLength(1000);
  });

  test('a line is refused as it passes the limit, once, and the next one is answered', async () => {
    const [input, output] = [new PassThrough(), new PassThrough()];
    const finished = ask(input, output);
    const next = async () => JSON.parse(String((await once(output, 'data'))[0]));
    input.write(`${JSON.stringify(TRICK).padEnd(1_000_000)}\n`);
    expect(await next()).toHaveProperty('winner', 1);
    input.write('x'.repeat(1_000_001));
    expect(await next()).toHaveProperty('error.code', 'line-too-long');
    input.write('x'.repeat(2_000_000));
    input.end(`\n${JSON.stringify(TRICK)}`);
    expect(await next()).toHaveProperty('winner', 1);
    await finished;
  });
});

describe('the command', () => {
  // Bundled, as it is shipped: each start from the source takes seconds.
  const COMMAND = 'node_modules/.cache/watten.mjs';
  beforeAll(() => bundleCommand(COMMAND));
  const watten = (args, input = '') => spawnSync(process.execPath, [COMMAND, ...args], { input, encoding: 'utf8' });

  test('answers every line, the last one without a line end too', () => {
    const { status, stdout } = watten(['ask'], `?\n${JSON.stringify(TRICK)}`);
    const firstKeys = stdout
      .trim()
      .split('\n')
      .map((text) => Object.keys(JSON.parse(text))[0]);
    expect([status, firstKeys]).toEqual([0, ['error', 'winner']]);
  });

  test.each([
    ['--help', /serve[^]*ask/],
    ['ask --help', /ranking[^]*Limits: 1000000 characters a line, 200 entries/],
    ['serve --help', /--port[^]*127\.0\.0\.1/],
  ])('%s', (args, help) => {
    expect(watten(args.split(' '))).toMatchObject({ status: 0, stdout: expect.stringMatching(help) });
  });

  test.each([
    ['aks', /unknown command/],
    ['--port many', /0 to 65535/],
    ['puzzles --count 0', /whole number/],
  ])('%s ends with status 1 and no stack trace', (args, cause) => {
    const { status, stdout, stderr } = watten(args.split(' '));
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test('a copy outside the package says why it cannot serve', () => {
    const folder = mkdtempSync(join(tmpdir(), 'watten-copy-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const copy = join(folder, 'watten.mjs');
    copyFileSync(COMMAND, copy);
    expect(spawnSync(process.execPath, [copy, 'serve'], { encoding: 'utf8' })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no site beside it'),
    });
  });
});
