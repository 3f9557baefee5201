import { parseCards, parseMoves } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { briefOf, taskOf } from '@/lib/scenarios';

/** A spec from one-line notation, under Schlag Ober and Trumpf Laub unless it says otherwise. */
export function specOf(kind, { cards = '', trick = '', hand = '', history = '', score = [0, 0], ...rest }) {
  return {
    kind,
    schlag: 'O',
    trumpf: 'L',
    cards: parseCards(cards),
    trick: parseCards(trick),
    hand: parseCards(hand),
    history: parseMoves(history),
    score: score.map((term) => (typeof term === 'number' ? { from: 'zero', plus: term } : term)),
    ...rest,
  };
}

export const briefFor = (kind, fields, preset = 'standard') => briefOf(taskOf(specOf(kind, fields), PRESETS[preset]));

/** What a coach might say that accepts `best` and rejects `others`. */
export const adviceFor = (best, others = []) => ({
  win: 0.7,
  margin: 0.01,
  deals: 100,
  best,
  options: [
    ...best.map((action) => ({ action, equity: 0.6, cost: 0, noise: 0, grade: 'best' })),
    ...others.map((action) => ({ action, equity: 0.5, cost: 0.1, noise: 0, grade: 'blunder' })),
  ],
});
