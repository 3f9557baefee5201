import * as z from 'zod/mini';
import { cardsWithRole, refuse, type Ranking, type Rules } from '@/lib/engine';
import { ruleSetSchema } from '@/lib/house/rule-set';
import { nounOf, type Sign, type SignCode } from '@/lib/house/signs/signals';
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

export function optionsOf({ signs }: SignCode, ranking: Ranking): Option[] {
  const cardsFor = ({ means }: Sign): number =>
    means === 'guter' || means === 'rechte' || means === 'linke' ? cardsWithRole(ranking, means).length : 1;
  return signs.flatMap((sign) =>
    Array.from({ length: cardsFor(sign) }, (_, index) => ({
      id: `${sign.means}-${index + 1}`,
      sign,
      times: index + 1,
    })),
  );
}

export const optionsFor = (options: readonly Option[], given: readonly Sign[]): Option[] =>
  options.filter(({ sign, times }) => given.filter(({ means }) => means === sign.means).length === times);

const valuesOf = ({ sign, times }: Omit<Option, 'id'>): Line['values'] => ({
  gesture: sign.text === undefined && sign.gesture ? sign.gesture.replace('-', '_') : 'text',
  text: sign.text ?? '',
  times,
  linke: sign.means === 'linke',
  noun: nounOf(sign.means),
});

export const gestureLine = (sign: Sign, times = 1): Line => line('task.signs.gesture', valuesOf({ sign, times }));
export const meaningLine = (sign: Sign, times = 1): Line => line('task.signs.meaning', valuesOf({ sign, times }));

export const explain = ({ sign, times }: Option): Line[] => [
  gestureLine(sign, times),
  line('task.signs.means', valuesOf({ sign, times })),
];
