import { beforeAll, expect, test } from 'vitest';
import { replyTo } from '@/lib/cli/ask';
import { advise, loadTablesFor, odds, solve } from '@/lib/coach';
import { parseCards, seated } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { plainSearch } from '../../bench/plain-search';
import { mixedRules, randomPosition } from '../../bench/positions';

const rules = seated(PRESETS.standard, 2);
const at = (hand, more) => ({
  rules,
  schlag: 'O',
  trumpf: 'L',
  seat: 0,
  hand: parseCards(hand),
  history: [],
  score: [0, 0],
  ...more,
});

beforeAll(() => loadTablesFor(rules));

test('the solver agrees with a plain search', () => {
  const games = mixedRules(40).flatMap((each, index) =>
    [0, 1, 4].map((cards) => randomPosition(seated(each, 2), `two ${index} ${cards}`, cards)),
  );
  expect(games.map(solve)).toEqual(games.map(plainSearch));
});

test('two Linke and nothing else win far less often than with a partner', () => {
  const position = at('HO SO H8 S9 E8');
  const [alone, amongFour] = [rules, PRESETS.standard].map((each) =>
    odds({ ...position, rules: each }, { quick: true }),
  );
  expect(alone.win).toBeLessThan(amongFour.win - 0.1);
});

test('it gives up a hopeless hand, holds a good one, and names no partner and no Faustregel', () => {
  const answers = ['H8 H9 S9 E8 E9', 'HK HO LA LK E9'].map((hand) =>
    advise(at(hand, { history: ['1:raise'] }), { about: 'stake', quick: true }),
  );
  expect(answers.map(({ best }) => best)).toEqual([['go'], ['hold']]);
  expect(JSON.stringify(answers)).not.toMatch(/partner|left|right|exception/);
});

test('a program may ask with `players: 2`', () => {
  const ask = (question) => replyTo(JSON.stringify({ schlag: 'O', trumpf: 'L', players: 2, ...question }));
  const hands = [parseCards('H7 H8 H9 E8 E9'), parseCards('HK S7 E7 S8 S9')];
  expect(ask({ ask: 'solve', hands })).toEqual({ winner: 1 });
  expect(ask({ ask: 'odds', seat: 1, hand: hands[1] }).win).toBeGreaterThan(0.99);
  expect(ask({ ask: 'solve', hands, players: 4 }).error.code).toBe('bad-question');
  expect(ask({ ask: 'trick', cards: ['HA', 'H9', 'H8'] }).error.code).toBe('trick-size');
  expect(ask({ ask: 'odds', seat: 1, hand: ['HK'] }).error.message).toMatch(/^The Geber \(seat 1\)/);
  expect(ask({ ask: 'ranking', players: 3 }).error.code).toBe('bad-question');
});
