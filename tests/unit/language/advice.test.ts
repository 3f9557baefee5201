import { expect, test } from 'vitest';
import { LOCALES, createSpeaker, estimateLine, stakeReasonLine, stakeVerdictLine, tellAdvice } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { reasonLines } from '@/lib/language/coach-reasons';

const USUAL = {
  kind: 'raise',
  value: 2,
  nextValue: 3,
  special: null,
  pointFavours: null,
  raisesLater: 0,
  waits: false,
};
const say = (locale, line) => createSpeaker(locale, messagesFor(locale)).say(line);

test.each([
  ['raise', 0.7, { foldChance: 0 }, 'raise'],
  ['raise', 0.3, { foldChance: 0.4, bluffBreakEven: 0.2 }, 'bluff'],
  ['raise', 0.4, { foldChance: 0, pointFavours: 'us' }, 'raise-for-score'],
  ['raise', 0.4, { foldChance: 0.02 }, 'raise'],
  ['stay', 0.9, { foldChance: 0.8, waits: true }, 'wait-to-keep-them'],
  ['stay', 0.9, { foldChance: 0.8, waits: true, liesLow: true }, 'lie-low'],
  ['stay', 0.1, { foldChance: 0.2, waits: true }, 'wait-to-bluff'],
  ['stay', 0.55, { foldChance: 0.46, waits: true }, 'wait-and-see'],
  ['stay', 0.6, { foldChance: 0.3, winWhenHeld: 0.4, bluffBreakEven: 0.5 }, 'stay-only-better-hold'],
  ['stay', 0.6, { foldChance: 0, pointFavours: 'them' }, 'stay-for-score'],
  ['stay', 0.6, { foldChance: 0 }, 'stay-too-thin'],
  ['stay', 0.9, { foldChance: 0.1 }, 'let-them-come'],
  ['stay', 0.9, { foldChance: 0, pointFavours: 'them' }, 'stay-for-score'],
  ['stay', 1, { foldChance: 0, pointFavours: 'them' }, 'let-them-come'],
  ['stay', 0.3, { foldChance: 0.002, bluffBreakEven: 0.2 }, 'stay-never-fold'],
  ['stay', 0.2, { foldChance: 0.1, bluffBreakEven: 0.25 }, 'stay-no-bluff'],
  ['stay', 0.2, { foldChance: 0.1, bluffBreakEven: 0.102 }, 'stay'],
])('%s at a chance of %f with %j is explained as %s', (call, win, figures, key) => {
  const stake = { ...USUAL, winWhenHeld: win, bluffBreakEven: null, ...figures };
  const reason = stakeReasonLine({ best: [call], win, stake });
  expect(reason.key).toBe(`coach.why.${key}`);
  for (const locale of LOCALES) expect(say(locale, reason)).toMatch(/^[^{}]+\.$/);
});

test('a stay that means "not yet" says so', () => {
  expect(say('de', stakeVerdictLine({ best: ['stay'], stake: { waits: true } }))).toBe('Wart noch.');
  expect(say('de', stakeVerdictLine({ best: ['stay'], stake: USUAL }))).toBe('Schaff lieber nicht aus.');
});

test('where both calls are right, it says how often a strong player takes each', () => {
  const options = [
    { action: 'stay', frequency: 0.72 },
    { action: 'raise', frequency: 0.28 },
  ];
  expect(say('de', stakeReasonLine({ best: ['stay', 'raise'], options, stake: USUAL }))).toContain('3 von 10 Mal aus');
});

test('a raise that is accepted but seldom made comes with the reason for waiting', () => {
  const saidAt = (frequency) => {
    const options = [
      { action: 'stay', grade: 'best', frequency },
      { action: 'raise', grade: 'fine', frequency: 1 - frequency },
    ];
    const stake = { ...USUAL, waits: true, foldChance: 0.9 };
    const { summary, price } = tellAdvice({ best: ['stay', 'raise'], win: 1, options, stake });
    return say('de', [...summary, ...price]);
  };
  expect(saidAt(0.97)).toMatch(/^Hier geht beides, aber Warten ist etwas besser\..*Lass sie erst noch hoffen\.$/);
  expect(saidAt(0.3)).toMatch(/^Hier geht beides\./);
  expect(saidAt(0.3)).not.toContain('hoffen');
});

test.each([
  ['go', 0.08, 0.21, 'Zum Annehmen müsstet ihr bei diesem Stand 2 von 10 Mal gewinnen.'],
  ['go', 0.17, 0.21, 'Zum Annehmen ist das bei diesem Stand knapp zu wenig.'],
  ['hold', 0.24, 0.21, 'Zum Annehmen reicht das bei diesem Stand gerade noch.'],
])('the price of %s at %f against %f never sets two equal tenths against each other', (call, win, breakEven, said) => {
  const sayAt = (pointFavours) =>
    say('de', stakeReasonLine({ best: [call], win, stake: { ...USUAL, kind: 'answer', breakEven, pointFavours } }));
  expect(sayAt('us')).toBe(said);
  expect(sayAt(null)).toBe(said.replace('bei diesem Stand', 'hier'));
});

test.each([
  ['hold', 0.4, 'Zum Annehmen reicht das hier.'],
  ['go', 0.01, 'Zum Annehmen ist das hier zu wenig.'],
])('the price of %s without a break-even point does not blame the score', (call, win, said) => {
  const stake = { ...USUAL, kind: 'answer', breakEven: null };
  expect(say('de', stakeReasonLine({ best: [call], win, stake }))).toBe(said);
});

test.each([
  [0.81, 'auch, aber um weniger Punkte.'],
  [0.77, 'etwas seltener.'],
  [0.6, '6 von 10 Mal.'],
])('a worse card that wins %f against 0.8 is priced as "%s"', (win, ending) => {
  const options = [
    { action: 'HA', grade: 'best', win: 0.8 },
    { action: 'S9', grade: 'slip', win },
  ];
  const { price, notes } = tellAdvice({ options, best: ['HA'] }, 'S9');
  expect(say('de', price)).toBe(`Mit der Herz-Sau gewinnt ihr das Spiel 8 von 10 Mal, mit dem Schell-Neuner ${ending}`);
  expect(say('de', notes)).toBe('Deine Wahl ist ein kleiner Fehler.');
});

test.each([
  [0.999, 0.004, 'over 99%'],
  [0.001, 0.004, 'under 1%'],
  [0.99, 0.02, '99% ± 1'],
  [0.62, 0.002, '62% ± 1'],
  [1, 0, '100%'],
])('a chance of %f ± %f reads "%s"', (win, margin, said) =>
  expect(say('en', estimateLine({ win, margin }))).toBe(said),
);

const ROLES = { HK: 'kritisch', S7: 'kritisch', L9: 'linke', EU: 'trumpf' };
const CARD = {
  code: 'card',
  lying: null,
  isPartners: false,
  isLast: false,
  isLost: false,
  beatenBy: [],
  decides: null,
  keeps: [],
};
const UNDER = { ...CARD, action: 'S9', does: 'stays-under', trick: 0 };
const LOSES = { code: 'worse', fault: 'loses-trick', action: 'S9', does: 'stays-under', trick: 0, later: 0 };
const UNDER_PARTNER = { ...CARD, action: 'S9', does: 'stays-under', isPartners: true, trick: 1 };
const RAISED = { code: 'inference', clue: 'raise', who: 'left', holding: { anyOf: ['HK'] }, chance: 0.8, without: 0.3 };
const STAYS = { code: 'stay-with', holding: { anyOf: ['HK'] }, chance: 0.85, holds: 0.95 };

test.each([
  [[{ ...UNDER_PARTNER, lying: 'HK' }], 'liegt mit dem Maxi vorn und holt den Stich sicher.'],
  [[{ ...UNDER_PARTNER, lying: 'S7', beatenBy: ['HK'] }], 'liegt mit dem Belli vorn und holt den Stich fast immer.'],
  [
    [{ ...CARD, action: 'EU', does: 'leads', trick: 0.1, beatenBy: ['HK', 'S7', 'L9'], keeps: ['L9'] }],
    'Dafür behältst du eine Linke.',
  ],
  [[{ ...UNDER, lying: 'HK', isLost: true }], 'Der Stich geht an die Gegner.'],
  [[{ ...UNDER, lying: 'S7' }], 'Der Stich ist damit wohl weg.'],
  [[{ ...LOSES, isLost: true }], 'geht dieser Stich an die Gegner.'],
  [[{ ...LOSES, isLost: false }], 'geht dieser Stich wohl an die Gegner.'],
  [[{ code: 'threats', over: 'L9', cards: [], chance: 0 }], 'Über eine Linke kommt kein Gegner mehr.'],
  [[{ code: 'threats', over: 'L9', cards: ['HK', 'S7'], chance: 1 }], 'Eine davon haben die Gegner fast immer.'],
  [[RAISED, STAYS], 'hat meistens den Maxi. Damit nehmen die Gegner fast immer an.'],
  [[{ ...RAISED, chance: 0.1 }, STAYS], 'Die Gegner haben meistens den Maxi'],
])('the reasons of case %# say what holds of the cards, and say it once', (reasons, said) =>
  expect(say('de', reasonLines(ROLES, reasons))).toContain(said),
);
