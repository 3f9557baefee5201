import { describe, expect, test } from 'vitest';
import { attempt, checkPosition, deduceAnnouncements, parseCards, parseMoves } from '@/lib/engine';
import { refusalOf, rulesOf } from './examples';

const START = {
  rules: rulesOf('standard'),
  schlag: 'O',
  trumpf: 'L',
  seat: 0,
  hand: parseCards('HK HO L8 EA S9'),
  history: [],
  score: [0, 0],
};
const BLIND = { rules: rulesOf('suedtirol-blind'), schlag: undefined, trumpf: undefined, seat: 1 };
const TRICK = parseCards('E8 E9 E10 EU');

describe('a position', () => {
  test('places known and signalled cards, and leaves the rest unseen', () => {
    const { held, unseen } = checkPosition({
      ...START,
      known: { 1: ['SA'], stock: ['E9'] },
      signs: { cards: ['S7'], linke: 1 },
    });
    expect(held).toEqual([START.hand, ['SA'], ['S7'], []]);
    expect(unseen).toHaveLength(33 - 5 - 3);
  });

  test.each([
    ['card-twice', { history: ['HK'] }],
    ['card-twice', { known: { 1: ['EA'] } }],
    ['card-not-in-deck', { known: { stock: ['H6'] } }],
    ['hand-size', { history: ['E8'] }],
    ['hand-size', { hand: ['HK'] }],
    ['score-out-of-range', { score: [12, 0] }],
    ['announcement-missing', { trumpf: undefined }],
    ['announcement-missing', { ...BLIND, seat: 3 }],
    ['known-too-many', { known: { 1: parseCards('H7 H8 H9 H10 HU HA') } }],
    ['known-too-many', { known: { 0: ['H7'] } }],
    ['must-follow', { rules: rulesOf('bayern'), seat: 1, history: ['LO', 'E8'], hand: parseCards('L8 EA S9 H9') }],
    ['sign-not-top-card', { signs: { cards: ['LA'], linke: 0 } }],
    ['sign-contradicted', { signs: { cards: ['HK'], linke: 0 } }],
    ['sign-missing', { signs: { cards: [], linke: 0 }, known: { 2: ['LO'] } }],
    ['signs-impossible', { signs: { cards: [], linke: 3 } }],
    ['sign-not-high-trump', { signs: { cards: [], linke: 0, trumps: { cards: ['LO'], small: 0 } } }],
    [
      'sign-contradicted',
      { signs: { cards: [], linke: 0, trumps: { cards: ['LA'], small: 0 } }, known: { 1: ['LA'] } },
    ],
    ['sign-missing', { signs: { cards: [], linke: 0, trumps: { cards: [], small: 0 } }, known: { 2: ['LA'] } }],
    ['signs-impossible', { signs: { cards: [], linke: 0, trumps: { cards: [], small: 0 } }, known: { 2: ['L9'] } }],
    ['signs-impossible', { signs: { cards: ['S7', 'E7'], linke: 1, trumps: { cards: ['LA'], small: 2 } } }],
    ['winners-count', { ...BLIND, history: TRICK }],
    ['winners-impossible', { history: TRICK, winners: [0] }],
  ])('is refused: %s (%#)', (code, change) => {
    expect(refusalOf(() => checkPosition({ ...START, ...change }))).toBe(code);
  });

  test('may give the partner trumps if the signs say nothing of them', () => {
    const { held } = checkPosition({ ...START, signs: { cards: [], linke: 0 }, known: { 2: ['LA', 'L9'] } });
    expect(held[2]).toEqual(['LA', 'L9']);
  });

  test('of a blind partner keeps every announcement that fits', () => {
    expect(checkPosition({ ...START, ...BLIND }).rankings).toHaveLength(9 * 4);
  });
});

describe('deducing the announcement', () => {
  const deduce = (moves, winners) =>
    deduceAnnouncements({ rules: BLIND.rules, score: [0, 0], history: parseMoves(moves), winners }).map(
      ({ schlag, trumpf }) => trumpf + schlag,
    );

  test('a low card of the suit led wins only as Schlag or Guter', () => {
    expect(deduce('EA E8 EK EO', [1]).toSorted()).toEqual(['E7', 'E8', 'H8', 'L8', 'S8']);
  });

  test('an announcer who failed to follow held no trump', () => {
    // A trump Eichel turns up in the second trick: from the Geber's partner, then from the Geber.
    expect(deduce('EA H8 H9 S8 EK E9 H10 H7', [0, 0])).toContain('EO');
    expect(deduce('EA H8 H9 S8 EK H7 H10 E9', [0, 0])).not.toContain('EO');
  });

  test('a revoke is named where only it explains the winners', () => {
    // The winners leave only Laub as Trumpf, and the Geber kept the Laub-König back from the led Sau.
    const history = parseMoves('LA L9 L10 S7 HA HK LK LO');
    const error = attempt(() => deduceAnnouncements({ rules: BLIND.rules, score: [0, 0], history, winners: [1, 3] }));
    expect(error).toMatchObject({ refusal: { code: 'must-follow', seat: 3, card: 'S7', held: 'LK' }, step: 4 });
  });

  test('winners that nothing explains are refused', () => {
    expect(refusalOf(() => deduce('EA E8 EK EO HA H9 HK HO', [1, 3]))).toBe('winners-impossible');
  });
});
