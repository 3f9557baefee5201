import { expect, test } from 'vitest';
import { LOCALES, createSpeaker, stakeReasonLine } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';

test.each([
  ['raise', 0.7, 0, null, 'raise'],
  ['raise', 0.3, 0.4, 0.2, 'bluff'],
  ['raise', 0.4, 0, null, 'raise-for-score'],
  ['raise', 0.4, 0.02, null, 'raise-for-score'],
  ['stay', 0.6, 0, 0.3, 'stay-for-score'],
  ['stay', 0.3, 0.002, 0.2, 'stay-never-fold'],
  ['stay', 0.2, 0.1, 0.25, 'stay-no-bluff'],
  ['stay', 0.2, 0.1, 0.102, 'stay'],
])(
  '%s at a chance of %f, with %f giving up and %s needed, is explained as %s',
  (call, win, foldChance, bluffBreakEven, key) => {
    const stake = {
      kind: 'raise',
      value: 2,
      nextValue: 3,
      special: null,
      winWhenHeld: win,
      foldChance,
      bluffBreakEven,
    };
    const reason = stakeReasonLine({ best: [call], win, stake });
    expect(reason.key).toBe(`coach.why.${key}`);
    for (const locale of LOCALES) expect(createSpeaker(locale, messagesFor(locale)).say(reason)).toMatch(/^[^{}]+\.$/);
  },
);
