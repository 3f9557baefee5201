import { expect, it } from 'vitest';
import { fittedTo, misfitOf, withBasis } from '@/lib/play/analysis/refit-moves';
import { nothingEntered, publicTableOf, withMove } from '@/lib/play/analysis/entered-position';
import { statusOf } from '@/lib/play/analysis/status';
import { SEATS, cardsIn, parseCards, parseMoves, playedBy, possibleAnnouncements } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';

const HAND = parseCards('LO HO L9 EA S8');
const basis = { seat: 0, schlag: 'O', trumpf: 'L' };
const entered = (moves, preset = 'standard', start = basis) =>
  parseMoves(moves).reduce(withMove, { ...nothingEntered(PRESETS[preset]).position, hand: HAND, ...start });
const trickAndAHalf = entered('L9 H9 E9 S9 EA E8');

it('names the trick that would go to someone else, and takes back only what follows it', () => {
  const next = { ...basis, trumpf: 'H' };
  expect(misfitOf(trickAndAHalf, next)).toEqual({ cause: 'winner', trick: 1, was: 0, now: 1, later: ['EA', 'E8'] });
  const fitted = fittedTo(trickAndAHalf, next);
  expect(fitted).toMatchObject({ trumpf: 'H', history: parseMoves('L9 H9 E9 S9') });
  expect(fitted.hand).toContain('EA');
});

it('finds a misfit exactly where a card would change hands', () => {
  const ownersIn = (position) => SEATS.map((seat) => playedBy(publicTableOf(position), seat)).join('|');
  for (const announcement of possibleAnnouncements(PRESETS.standard)) {
    const next = { seat: 0, ...announcement };
    const staysPut = ownersIn(withBasis(trickAndAHalf, next)) === ownersIn(trickAndAHalf);
    expect(misfitOf(trickAndAHalf, next) === null).toBe(staysPut);
    expect(statusOf(fittedTo(trickAndAHalf, next)).is).toBe('playing');
  }
});

it.each([
  ['seat', { seat: 3 }],
  ['announcement', { schlag: undefined, trumpf: undefined }],
])('holds back a change of the %s, and gives the played cards back if it is wanted', (cause, change) => {
  expect(misfitOf(trickAndAHalf, { ...basis, ...change })).toEqual({ cause });
  const fitted = fittedTo(trickAndAHalf, { ...basis, ...change });
  expect([cardsIn(fitted.history), fitted.hand.toSorted()]).toEqual([[], HAND.toSorted()]);
});

it('moves the score and the cards seen along with the player', () => {
  const position = { ...entered(''), score: [4, 2], known: { 2: ['HK'], stock: ['E7'] } };
  expect(withBasis(position, { ...basis, seat: 3 })).toMatchObject({
    score: [2, 4],
    known: { 1: ['HK'], stock: ['E7'] },
  });
});

it('keeps who took the tricks when a blind partner clears the announcement', () => {
  const position = entered('H9 L9 E9 S9 EA E8', 'suedtirol-blind', { ...basis, seat: 1 });
  const blind = { seat: 1, schlag: undefined, trumpf: undefined };
  expect(misfitOf(position, blind)).toBeNull();
  expect(withBasis(position, blind).winners).toEqual([1]);
});

it('asks for the rest of the hand once the game is under way', () => {
  expect(statusOf({ ...trickAndAHalf, hand: ['LO'] })).toEqual({ is: 'unfinished', lacks: 'rest-of-hand' });
});
