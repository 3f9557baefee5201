import { expect, it } from 'vitest';
import { parseCards, seededRandom } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { finish } from '@/lib/learning/puzzles/coached/pausable';
import { judgeGame } from '@/lib/play/review/review-game';
import { isError } from '@/lib/play/review/skill-and-luck';
import { readStyle } from '@/lib/play/review/tells';
import { playPartie } from '../practice/self-play';
import { SURE, recordOf, shortPartie } from './examples';

it('shows the bluff that gave bluffers away, with the cards behind it, against the style that was guessed', () => {
  const { tells, answers, weakTurns } = finish(readStyle(shortPartie({ hidden: { guess: 'timid' } })));
  expect(tells[0]).toMatchObject({ game: 0, trick: 1, call: 'raise', isOnTurn: true, against: 'timid' });
  expect(tells[0].hands).toEqual([{ place: 1, cards: parseCards(SURE[1]) }]);
  expect(tells[0].likelihood.bluffer).toBeCloseTo(0.25);
  expect([answers, weakTurns]).toEqual([
    { count: 1, held: 1 },
    { count: 1, bluffs: 1 },
  ]);
});

it('recognises stubborn bots by the calls of a whole Partie', () => {
  const style = 'stubborn';
  const { record } = playPartie(PRESETS.standard, { strength: 'beginner', style }, seededRandom(1));
  const { odds, tells } = finish(readStyle(record));
  expect(odds[style]).toBeGreaterThan(0.4);
  expect(tells.length).toBeGreaterThan(0);
  for (const { likelihood, against } of tells) expect(likelihood[style]).toBeGreaterThan(likelihood[against]);
});

it('accepts a call that suits the hidden style only after the guess', () => {
  const hands = ['H9 E9 LA LK E8', 'H7 E10 SA SO H10', 'HU EU HK S7 L8', 'HO EO S10 L9 EK'];
  const record = recordOf('schlag:9 trumpf:L 1:raise 0:go', { hands, style: 'timid' });
  const going = (hidden) => finish(judgeGame({ ...record, hidden }, 0)).at(-1);
  const [before, after] = [going({}), going({ guess: 'solid' })];
  expect([before.opponent, isError(before)]).toEqual(['strong', true]);
  expect([after.opponent, isError(after)]).toEqual(['timid', false]);
});
