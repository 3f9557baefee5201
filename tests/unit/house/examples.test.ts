import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SETTING_KEYS, checkRules, deckOf, withSetting } from '@/lib/engine';
import { applies } from '@/lib/house/settings/applies';
import { exampleOf } from '@/lib/house/examples';
import { PRESETS } from '@/lib/house/settings/presets';
import { LOCALES, createSpeaker } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { anyRules } from '../engine/arbitraries';

const speakers = LOCALES.map((locale) => createSpeaker(locale, messagesFor(locale, ['example', 'reason', 'refusal'])));
const under = (preset, key, value) => exampleOf(checkRules(withSetting(PRESETS[preset], key, value)), key);
const outcomeOf = ({ winner, legal, lines, checks }) => [
  winner,
  legal,
  speakers[0].say(lines),
  checks?.map(({ yes }) => yes),
];

test('under any rules, every example shows distinct cards of the deck and speaks both languages', () => {
  fc.assert(
    fc.property(anyRules, (rules) => {
      for (const key of SETTING_KEYS.filter((each) => applies(rules, each))) {
        const example = exampleOf(rules, key);
        const cards = [...(example.table ?? []), ...(example.hand ?? [])];
        expect(new Set(cards.filter((card) => deckOf(rules.deck).includes(card))).size, key).toBe(cards.length);
        const lines = [...example.lines, ...(example.checks ?? []).map(({ question }) => question)];
        for (const { say } of speakers) expect(say(lines), key).not.toMatch(/[[\]{}]|undefined|NaN/);
      }
    }),
    { numRuns: 15, seed: 3 },
  );
});

test('the Weli takes a plain Sau only where it is always a trump', () => {
  expect(under('standard', 'weli', 'schell')).toMatchObject({ table: ['HA', 'S6'], winner: 'HA' });
  expect(under('standard', 'weli', 'trumpf')).toMatchObject({ table: ['HA', 'S6'], winner: 'S6' });
});

test.each([
  ['standard', 'kritische', [[], ['HK', 'S7', 'E7']]],
  ['standard', 'guter', [true, false]],
  ['standard', 'weliAsSchlag', [true, false]],
  ['standard', 'announce', ['open', 'blind']],
  ['standard', 'follow.when', ['never', 'rechte-first-trick', 'rechte-led', 'trumpf-led']],
  ['bayern', 'follow.who', ['all', 'announcers']],
  ['bayern', 'follow.linkeAllowed', [true, false]],
  ['tirol', 'follow.linkeAllowed', [true, 'if-winning', false]],
  ['suedtirol', 'follow.guterCalls', [true, false]],
  ['standard', 'zruckschneider', [1, 2, 3, 4]],
  ['bayern', 'follow.endsAfterKritisch', [true, false]],
  ['bayern', 'follow.kritischRechte', [true, false]],
  ['suedtirol', 'follow.mayKeep', [[], ['guter'], ['guter', 'rechte']]],
  ['standard', 'bidding.from', ['announcement', 'first-card', 'first-trick']],
  ['standard', 'bidding.who', ['anyone', 'on-turn']],
  ['standard', 'bidding.max', ['none', 'needed', 3, 4]],
  ['standard', 'gespannt.within', [2, 3, 4]],
  ['standard', 'gespannt.effect', ['none', 'fixed', 'hold-or-go']],
  ['standard', 'gespannt.value', [3, 4]],
  ['standard', 'gespannt.minLead', [0, 4]],
  ['suedtirol', 'gespannt.smallLeadValue', [2, 3]],
  ['suedtirol', 'gespannt.goPays', [2, 3]],
  ['standard', 'gespannt.trailingMayBid', [true, false]],
  ['tirol', 'gespannt.mayCounter', [true, false]],
  ['standard', 'schneiderDouble', [true, false]],
  ['ladinisch', 'announce', ['open', 'blind', 'ladinisch']],
  ['standard', 'bidding.lastTrickLimit', [true, false, 'strict', 'challenge']],
  ['tirol', 'bidding.limitEveryRaise', [true, false]],
  ['standard', 'bidding.jumpToFour', ['none', 4]],
  ['standard', 'bidding.answers', ['either', 'announcer']],
  ['standard', 'schoenere', [true, 'all', false]],
  ['bayern', 'cut.most', [1, 2, 3]],
  ['bayern', 'cut.optional', [true, false]],
  ['bayern', 'cut.shown', ['cards', 'count']],
  ['standard', 'stockLook', ['none', 'cutter', 'announcers', 'open']],
  ['suedtirol-blind', 'shownTogether', [true, false]],
  ['standard', 'schlagwechsel', [true, false]],
  ['standard', 'schlecken', [true, false]],
  ['standard', 'maschine', [true, false]],
  ['standard', 'talk', [[], ['strength'], ['schadder'], ['can-you']]],
  ['standard', 'streng', [true, false]],
  ['standard', 'deuten', ['allowed', 'one-look', 'forbidden']],
])('under %s, each answer to %s gets an outcome of its own', (preset, key, values) => {
  const outcomes = values.map((value) => JSON.stringify(outcomeOf(under(preset, key, value))));
  expect(new Set(outcomes).size).toBe(values.length);
});

test('a card that may raise back in the last trick is not marked as forbidden', () => {
  const marks = [false, true].map((isLimited) => under('tirol', 'bidding.limitEveryRaise', isLimited).legal.length);
  expect(marks).toEqual([1, 0]);
});

test('the deck shows its lowest cards', () => {
  const shown = [32, 33, 36].map((deck) => under('standard', 'deck', deck).table.join(' '));
  expect(shown).toEqual(['H7 S7 E7 L7', 'H7 S6 E7 L7', 'H6 S6 E6 L6']);
});

test('a Partie is won at the target and not before', () => {
  const answers = under('standard', 'target', 13).checks.map(({ question, yes }) => [question.values.points, yes]);
  expect(answers).toEqual([
    [12, false],
    [13, true],
  ]);
});

test('an announcer who must follow in the first trick is the last to play', () => {
  expect(exampleOf(PRESETS['suedtirol-blind'], 'follow.when')).toMatchObject({ table: { length: 3 }, legal: ['L7'] });
});
