import { expect, it } from 'vitest';
import { OPPONENTS } from '@/lib/coach/types';
import { seededRandom } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { botStep } from '@/lib/play/practice/bot-steps';
import { assumedStyle, isSecret, linkTo, recordFor, withGuess } from '@/lib/play/practice/hidden-style';
import { TABLE_OPTIONS } from '@/lib/play/practice/options';
import { withPartie } from '@/lib/play/practice/partien';
import { botTurnIn } from '@/lib/play/practice/turns';
import { keyOfGame } from '@/lib/play/review/kept-reviews';
import { openPartie, upToGame } from '@/lib/play/review/replay';
import { roundAfter } from '../../engine/rounds';
import { shortPartie } from '../review/examples';

const secret = shortPartie({ hidden: {} });

it('draws every style, and only if it is to be hidden', () => {
  const random = seededRandom(1);
  const sitDown = (options) => recordFor(PRESETS.standard, { ...TABLE_OPTIONS.empty, ...options }, 1, random);
  const drawn = Array.from({ length: 40 }, () => sitDown({ style: 'hidden' }));
  expect(new Set(drawn.map(({ bot }) => bot.style))).toEqual(new Set(OPPONENTS));
  expect(drawn.every(isSecret)).toBe(true);
  const open = sitDown({ style: 'timid', partner: 'bluffer' });
  expect([isSecret(open), assumedStyle(open), open.bot.partner]).toEqual([false, 'timid', 'bluffer']);
});

it('gives the same links and the same assumption for every style, until the guess', () => {
  const records = OPPONENTS.map((style) => ({ ...secret, bot: { ...secret.bot, style } }));
  for (const shown of [linkTo, assumedStyle, (record) => keyOfGame(record, 0)])
    expect(new Set(records.map(shown)).size).toBe(1);
  const guessed = withGuess(secret, 'solid');
  expect(openPartie(linkTo(guessed)).record).toEqual(guessed);
});

it('takes one guess, after the last game, and an import does not undo it', () => {
  expect(isSecret(withGuess(upToGame(secret, 0), 'solid'))).toBe(true);
  const guessed = withGuess(secret, 'solid');
  expect(withGuess(guessed, 'bluffer').hidden).toEqual({ guess: 'solid' });
  expect([withPartie([guessed], secret), withPartie([secret], guessed)]).toEqual([[guessed], [guessed]]);
});

it('lets the partner bid in its own style', () => {
  const hands = ['HA EA H8 S8 E8', 'H7 E10 SA SO H10', 'HU EU SU HO SK', 'HK S7 S10 LA EK'];
  const round = roundAfter('standard', 'schlag:9 trumpf:L 0:signs:0: 1:signs:0: 2:signs:0: 3:signs:0: HA H7', {
    hands,
  });
  const bluffs = (style, partner) =>
    Array.from({ length: 20 }, (_, seed) =>
      botStep(botTurnIn(round, 0), { strength: 'beginner', style, partner }, String(seed)),
    ).includes('2:raise');
  expect([bluffs('solid', 'bluffer'), bluffs('bluffer', 'solid')]).toEqual([true, false]);
});
