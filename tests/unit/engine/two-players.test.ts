import { expect, test } from 'vitest';
import * as engine from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { houseRulesSchema, rulesSchema } from '@/lib/storage/rules-schema';

const { attempt, parseCards, parseMoves, replayRound, roundViewOf, seated, seatToOpen } = engine;
const two = (id = 'standard') => seated(PRESETS[id], 2);
const announced = { schlag: 'O', trumpf: 'L' };
const hands = [parseCards('HK LA H8 H9 E9'), parseCards('LO HO SA L8 E8'), [], []];
const start = (rules = two()) => engine.startGame({ rules, hands, announced });
const after = (moves, rules) => parseMoves(moves).reduce(engine.applyMove, start(rules));

test('two cards make a trick, its winner leads, and three tricks end the game', () => {
  expect(after('H8 HO').table).toMatchObject({ won: [0, 1], trick: { leader: 1, cards: [] } });
  const { table } = after('H8 HO 1:raise 0:hold SA LA HK E8 H9 L8 LO E9');
  expect(table.finished.map(engine.takerOf)).toEqual(parseCards('HO LA HK L8 LO'));
  expect(table.stake.result).toEqual({ team: 1, points: 3 });
});

test('the Vorhand cuts and names the Schlag, and the Geber names the Trumpf aloud, even at a blind table', () => {
  const rules = two('ladinisch');
  const steps = ['cut:5', 'schlag:O', 'trumpf:L'];
  const rounds = [0, 1, 2, 3].map((count) => replayRound(rules, [0, 0], engine.deckOf(33), steps.slice(0, count)));
  expect(rounds.slice(0, 3).map(({ opening }) => seatToOpen(opening))).toEqual([0, 0, 1]);
  expect(rounds[3].game.hands.map(({ length }) => length)).toEqual([5, 5, 0, 0]);
  expect(roundViewOf(rounds[1], 1).hand).toHaveLength(5);
  expect(roundViewOf(rounds[3], 1)).toMatchObject({ ...announced, known: undefined });
  expect(engine.partnersShare(two())).toBe('nothing');
});

test('a duty for the announcers binds both players', () => {
  const game = after('LA', two('suedtirol-blind'));
  expect(engine.legalCards(game)).toEqual(parseCards('LO HO L8'));
});

test('the last-trick limit begins with the ninth card', () => {
  const limited = (played) => engine.lastTrickLimitApplies(two('tirol'), played, 1);
  expect([8, 9].map(limited)).toEqual([false, true]);
});

test('nothing may be said of an empty seat', () => {
  const position = engine.viewOf(start(), 0);
  const faults = [{ seat: 2 }, { history: ['3:raise'] }, { known: { 2: ['EA'] } }, { signs: { cards: [], linke: 1 } }];
  expect(faults.map((fault) => attempt(() => engine.checkPosition({ ...position, ...fault })).refusal.code)).toEqual([
    'seat-empty',
    'seat-empty',
    'seat-empty',
    'no-partner',
  ]);
  expect(engine.legalMoves(start(), 2)).toEqual([]);
});

test('the deal passes back and forth', () => {
  const first = engine.startPartie(two(), 1);
  const second = engine.writeGame(first, { team: 1, points: 2 });
  expect([first, second].map((partie) => engine.seatOfChair(partie, 0))).toEqual([0, 1]);
  expect(engine.scoreForGame(second)).toEqual([2, 0]);
});

test('a table keeps its seating when stored, four leave no mark, and a club cannot set it', () => {
  expect(rulesSchema.parse(JSON.parse(JSON.stringify(two())))).toEqual(two());
  expect(JSON.stringify(seated(structuredClone(two()), 4))).toBe(JSON.stringify(PRESETS.standard));
  expect(houseRulesSchema.safeParse(two()).success).toBe(false);
  expect(engine.identityOf(two())).not.toEqual(engine.identityOf(PRESETS.standard));
});
