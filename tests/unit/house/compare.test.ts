import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  SETTINGS,
  SETTING_KEYS,
  checkRules,
  contradictionsOf,
  deckOf,
  possibleSchlaege,
  rankingOf,
  settingOf,
  winnerOf,
  withSetting,
} from '@/lib/engine';
import { differencesOf } from '@/lib/house/compare';
import { PRESETS, PRESET_IDS } from '@/lib/house/settings/presets';
import { PRESET_SETS } from '@/lib/house/rule-set';
import { guestQuiz } from '@/lib/learning/puzzles/guest-quiz';
import { briefOf } from '@/lib/scenarios';
import { LOCALES, createSpeaker } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { anyRules } from '../engine/arbitraries';
import { playDifferently } from './behaviour';

const speakers = LOCALES.map((locale) => createSpeaker(locale, messagesFor(locale)));
const [{ say }] = speakers;
const setOf = (rules, clauses = []) => ({ ...PRESET_SETS.standard, rules, clauses });
const compare = (ours, theirs) => differencesOf(setOf(ours), setOf(theirs));
const keysOf = (differences) => differences.map(({ key }) => key);
/** Every pair once, with each preset on either side by turns. */
const PRESET_PAIRS = PRESET_IDS.flatMap((first, index) =>
  PRESET_IDS.slice(index + 1).map((second, step) => (step % 2 ? [second, first] : [first, second])),
);

const shownBy = ({ lines, checks = [], table, legal }) =>
  JSON.stringify([say(lines), checks.map(({ question, yes }) => [say(question), yes]), table, legal]);

/** Every card and score that the text names is in the picture, and the picture is what the engine makes of it. */
function expectToAgree(rules, key, { announcement, table = [], hand = [], winner, legal, tafel, lines, checks = [] }) {
  const cards = [...table, ...hand];
  expect(new Set(cards.filter((card) => deckOf(rules.deck).includes(card))).size, key).toBe(cards.length);
  for (const speaker of speakers)
    expect(speaker.say([...lines, ...checks.map(({ question }) => question)]), key).not.toMatch(
      /[[\]{}]|undefined|NaN/,
    );
  if (winner) expect(table[winnerOf(rankingOf(rules, announcement), table)], key).toBe(winner);
  for (const { key: said, values = {} } of lines) {
    if ('ours' in values) expect(tafel, key).toEqual({ score: [values.ours, values.theirs], target: rules.target });
    if ('lead' in values) expect(table[0], key).toBe(values.lead);
    if (said.startsWith('reason.is.') && values.card) expect(table, key).toContain(values.card);
    if (said.startsWith('reason.follow.')) expect(legal.length < hand.length, key).toBe(said.endsWith('must-follow'));
  }
}

/** Whether the engine would play differently with this value. One that contradicts the rest cannot be tried. */
function matters(rules, key, value) {
  const changed = withSetting(rules, key, value);
  if (String(value) === String(settingOf(rules, key)) || contradictionsOf(changed).length > 0) return false;
  return playDifferently(rules, checkRules(changed));
}

const ownValue = (rules, key) => matters(rules, key, SETTINGS[key].default) && `set to ${settingOf(rules, key)}`;
const isOn = (rules, key) => matters(rules, key, false);

/** For a setting that adds something to the game: what it adds at this table, as the engine shows it. */
const ADDED = {
  weliAsSchlag: (rules) => possibleSchlaege(rules).includes('W') && !rules.kritische.includes('S6'),
  'follow.kritischRechte': isOn,
  'follow.mayKeep': (rules, key) =>
    rules.follow.mayKeep
      .filter((role) =>
        matters(
          rules,
          key,
          rules.follow.mayKeep.filter((each) => each !== role),
        ),
      )
      .sort(),
  'gespannt.minLead': (rules, key) => matters(rules, key, 0) && rules.gespannt.minLead,
  'gespannt.smallLeadValue': (rules, key) => matters(rules, key, 2) && matters(rules, 'gespannt.minLead', 0),
  'bidding.limitEveryRaise': isOn,
  'bidding.jumpToFour': (rules, key) => matters(rules, key, 'none') && rules.bidding.jumpToFour,
  'gespannt.goPays': (rules, key) => matters(rules, key, 2),
  'gespannt.trailingMayBid': isOn,
  'gespannt.mayCounter': isOn,
  'follow.linkeAllowed': ownValue,
  'follow.guterCalls': ownValue,
  schlecken: isOn,
  'cut.most': ownValue,
  'cut.optional': ownValue,
  'cut.shown': ownValue,
  shownTogether: ownValue,
  maschine: isOn,
};

/** Of these settings, the ones because of which the engine plays the two tables differently. */
const responsible = (keys, ours, theirs) =>
  keys.filter((key) =>
    ADDED[key]
      ? String(ADDED[key](ours, key)) !== String(ADDED[key](theirs, key))
      : matters(ours, key, settingOf(theirs, key)) || matters(theirs, key, settingOf(ours, key)),
  );

function expectHonest(ours, theirs) {
  const differences = compare(ours, theirs);
  const unnamed = SETTING_KEYS.filter((key) => !keysOf(differences).includes(key));
  expect(responsible(unnamed, ours, theirs)).toEqual([]);
  for (const { key, ...sides } of differences) {
    expect(say(sides.ours.line), key).not.toBe(say(sides.theirs.line));
    expect(shownBy(sides.ours.example), key).not.toBe(shownBy(sides.theirs.example));
    expectToAgree(ours, key, sides.ours.example);
    expectToAgree(theirs, key, sides.theirs.example);
  }
  for (const { home, away } of guestQuiz(differences))
    expect(briefOf(away).evaluation.judge(briefOf(home).evaluation.solution).right).toBe(false);
  return differences;
}

/** A preset under which the setting applies, and another value for it. */
const CHANGES = {
  deck: ['standard', 36],
  kritische: ['standard', ['S7', 'HK', 'E7']],
  weli: ['standard', 'trumpf'],
  weliAsSchlag: ['standard', false],
  guter: ['standard', true],
  target: ['standard', 15],
  'follow.when': ['bayern', 'rechte-led'],
  'follow.kritischRechte': ['bayern', true],
  'follow.who': ['tirol', 'announcers'],
  'follow.mayKeep': ['tirol', ['rechte']],
  'follow.linkeAllowed': ['tirol', false],
  'follow.guterCalls': ['suedtirol', false],
  'follow.endsAfterKritisch': ['bayern', false],
  'bidding.from': ['standard', 'first-card'],
  'bidding.who': ['standard', 'on-turn'],
  'bidding.max': ['standard', 4],
  'bidding.lastTrickLimit': ['standard', true],
  'bidding.limitEveryRaise': ['tirol', true],
  'bidding.jumpToFour': ['standard', 4],
  'bidding.answers': ['standard', 'announcer'],
  'gespannt.within': ['standard', 3],
  'gespannt.effect': ['standard', 'hold-or-go'],
  'gespannt.value': ['standard', 4],
  'gespannt.minLead': ['standard', 3],
  'gespannt.smallLeadValue': ['suedtirol', 3],
  'gespannt.goPays': ['suedtirol', 3],
  'gespannt.trailingMayBid': ['standard', true],
  'gespannt.mayCounter': ['tirol', false],
  schlecken: ['bayern', false],
  'cut.most': ['bayern', 2],
  'cut.optional': ['bayern', true],
  'cut.shown': ['bayern', 'count'],
  stockLook: ['standard', 'open'],
  shownTogether: ['suedtirol-blind', true],
  maschine: ['bayern', false],
  announce: ['ladinisch', 'blind'],
  schoenere: ['standard', true],
  schlagwechsel: ['standard', true],
  streng: ['standard', false],
  deuten: ['standard', 'forbidden'],
  zruckschneider: ['standard', 3],
  schneiderDouble: ['tirol', false],
  talk: ['standard', ['can-you']],
};

describe('comparing two tables', () => {
  it.each(SETTING_KEYS)('shows a situation that turns on %s alone', (key) => {
    const [preset, value] = CHANGES[key];
    const [ours, theirs] = [PRESETS[preset], checkRules(withSetting(PRESETS[preset], key, value))];
    expect(responsible([key], ours, theirs)).toEqual([key]);
    expect(keysOf(expectHonest(ours, theirs))).toEqual([key]);
  });

  it.each(PRESET_PAIRS)(
    'names all that the engine plays differently at %s and %s',
    (ours, theirs) => void expectHonest(PRESETS[ours], PRESETS[theirs]),
  );

  it('names all that the engine plays differently at any two tables', () =>
    fc.assert(
      fc.property(anyRules, anyRules, (ours, theirs) => void expectHonest(ours, theirs)),
      {
        numRuns: 15,
        seed: 11,
        endOnFailure: true,
      },
    ));

  it.each([
    ['bayern', 'tirol', ['weli', 'weliAsSchlag', 'maschine']],
    ['standard', 'suedtirol-blind', ['follow.who', 'follow.mayKeep']],
    ['tirol', 'suedtirol', ['gespannt.value', 'gespannt.minLead']],
  ])('shows what is in force at only one of %s and %s', (ours, theirs, keys) =>
    expect(keysOf(compare(PRESETS[ours], PRESETS[theirs]))).toEqual(expect.arrayContaining(keys)),
  );

  it('passes over a setting that has no effect', () =>
    expect(compare(PRESETS.tirol, checkRules({ ...PRESETS.tirol, maschine: true }))).toEqual([]));

  it('shows every clause that replaces a setting, and the value too', () => {
    const clauses = ['Wir spielen lang.', 'Im Finale länger.'].map((text) => ({ text, replaces: 'target' }));
    const differences = differencesOf(
      PRESET_SETS.standard,
      setOf(checkRules({ ...PRESETS.standard, target: 18 }), clauses),
    );
    expect(differences).toMatchObject([
      { key: 'target', theirs: { clauses: ['Wir spielen lang.', 'Im Finale länger.'] } },
    ]);
    expect(say(differences[0].theirs.line)).toContain('18');
    expect(guestQuiz(differences)).toEqual([]);
  });

  it.each(PRESET_IDS.filter((id) => id !== 'bayern'))('has a quiz for a Bavarian at %s', (id) =>
    expect(guestQuiz(compare(PRESETS.bayern, PRESETS[id])).length).toBeGreaterThan(1),
  );

  it.each(SETTING_KEYS.filter((key) => /^(follow|bidding|gespannt)\./.test(key) && !/follow.when|effect/.test(key)))(
    'has a quiz question on %s',
    (key) => {
      const [preset, value] = CHANGES[key];
      expect(guestQuiz(compare(PRESETS[preset], checkRules(withSetting(PRESETS[preset], key, value))))).toHaveLength(1);
    },
  );
});
