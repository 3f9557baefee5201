import * as z from 'zod/mini';
import { deckOf, refuse, signsCover, type Ranking, type Rules, type Signs } from '@/lib/engine';
import { ruleSetSchema } from '@/lib/house/rule-set';
import { meaningOf, nounOf, trumpKindOf, type Sign, type SignCode } from '@/lib/house/signs/signals';
import { line, type Line } from '@/lib/language';

export const clubSchema = z.pick(ruleSetSchema, { signals: true, names: true });

/** A sign and how often it is given. */
export interface Option {
  id: string;
  sign: Sign;
  times: number;
}

export function checkAllowed({ deuten }: Rules): void {
  if (deuten !== 'allowed') refuse({ code: 'no-deuten' });
}

/** A longer list of answers for small trumps would only be clutter, unless the hand needs it. */
const USUAL_REPEATS = 3;

/** Every sign that these `signs` could have held, as often as it could be given. */
export function optionsOf({ signs: code }: SignCode, ranking: Ranking, signs: Signs): Option[] {
  const meanings = deckOf(ranking.rules.deck)
    .filter((card) => signsCover(ranking, signs, card))
    .map((card) => meaningOf(ranking, card));
  const most = Math.max(USUAL_REPEATS, signs.trumps?.small ?? 0);
  return code.flatMap((sign) =>
    meanings
      .filter((means) => means === sign.means)
      .slice(0, most)
      .map((means, index) => ({ id: `${means}-${index + 1}`, sign, times: index + 1 })),
  );
}

export const optionsFor = (options: readonly Option[], given: readonly Sign[]): Option[] =>
  options.filter(({ sign, times }) => given.filter(({ means }) => means === sign.means).length === times);

const valuesOf = ({ sign, times }: Omit<Option, 'id'>): Line['values'] => ({
  gesture: sign.text === undefined && sign.gesture ? sign.gesture.replace('-', '_') : 'text',
  text: sign.text ?? '',
  times,
  kind: sign.means === 'linke' ? 'linke' : (trumpKindOf(sign.means) ?? 'top'),
  noun: nounOf(sign.means),
});

export const gestureLine = (sign: Sign, times = 1): Line => line('task.signs.gesture', valuesOf({ sign, times }));
export const meaningLine = (sign: Sign, times = 1): Line => line('task.signs.meaning', valuesOf({ sign, times }));

export const explain = ({ sign, times }: Option): Line[] => [
  gestureLine(sign, times),
  line('task.signs.means', valuesOf({ sign, times })),
];
