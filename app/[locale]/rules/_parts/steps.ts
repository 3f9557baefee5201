import type { SettingKey } from '@/lib/house/settings/with-setting';

/** Every setting, in the order in which a table would think of it. */
export const QUESTIONS = {
  cards: { common: ['deck', 'kritische', 'weli', 'guter'], rare: ['weliAsSchlag', 'maschine', 'schlecken'] },
  announcing: { common: ['announce', 'schoenere', 'deuten'], rare: ['schlagwechsel', 'streng'] },
  following: {
    common: ['follow.when', 'follow.who'],
    rare: ['follow.mayKeep', 'follow.linkeAllowed', 'follow.endsAfterKritisch', 'follow.kritischRechte'],
  },
  points: {
    common: ['target', 'gespannt.within', 'gespannt.effect', 'gespannt.value', 'bidding.max'],
    rare: [
      'gespannt.minLead',
      'gespannt.trailingMayBid',
      'gespannt.mayCounter',
      'bidding.from',
      'bidding.who',
      'bidding.lastTrickLimit',
      'schneiderDouble',
    ],
  },
} as const satisfies Record<string, Record<'common' | 'rare', readonly SettingKey[]>>;

export type Topic = keyof typeof QUESTIONS;
export const TOPICS = Object.keys(QUESTIONS) as Topic[];

export const STEPS = [...TOPICS, 'penalties', 'words', 'clauses', 'done'] as const;
export type Step = (typeof STEPS)[number];

export const isTopic = (step: Step): step is Topic => step in QUESTIONS;

export const keysOf = (step: Step): SettingKey[] =>
  isTopic(step) ? [...QUESTIONS[step].common, ...QUESTIONS[step].rare] : [];
