import { describe, expect, it } from 'vitest';
import { checkRules, type Rules } from '@/lib/engine';
import { PRESETS, PRESET_IDS } from '@/lib/house/settings/presets';
import { poseScenario } from '@/lib/scenarios';
import { LOCALES } from '@/lib/language';
import { readLesson } from './reading';
import { course } from './course';

const { lessons, specs } = course;
const { standard, suedtirol } = PRESETS;

/** Between them they reach the branches that no preset does. */
const CLUBS: Record<string, Rules> = {
  'a club with its own Kritische': checkRules({
    ...standard,
    deck: 36,
    kritische: ['HK', 'S7', 'E7', 'L7'],
    guter: true,
    schoenere: 'all',
    schlecken: true,
    cut: { most: 2, optional: true, shown: 'count' },
    stockLook: 'announcers',
    zruckschneider: 2,
    follow: { ...standard.follow, when: 'rechte-led', mayKeep: ['kritisch'] },
    bidding: { ...standard.bidding, from: 'first-trick', who: 'on-turn', max: 5 },
    gespannt: { ...standard.gespannt, within: 3, minLead: 2, trailingMayBid: true },
  }),
  'a club without its preset’s Guter': checkRules({
    ...suedtirol,
    guter: false,
    stockLook: 'open',
    follow: { ...suedtirol.follow, mayKeep: ['guter', 'rechte'] },
    bidding: { ...suedtirol.bidding, from: 'first-card', max: 'needed' },
  }),
  'a club with the rarer calls': checkRules({
    ...suedtirol,
    bidding: {
      ...suedtirol.bidding,
      jumpToFour: 4,
      answers: 'announcer',
      lastTrickLimit: 'challenge',
      limitEveryRaise: true,
    },
    gespannt: { ...suedtirol.gespannt, smallLeadValue: 3, goPays: 3 },
    talk: ['strength', 'schadder', 'can-you'],
  }),
};

/** These two are about other tables. */
const atHome = lessons.filter(({ id }) => id !== 'regions' && id !== 'blindwatten');
const courseProse = (rules: Rules): string => atHome.map((lesson) => readLesson(lesson, 'de', rules).prose).join('\n');

describe.each(Object.entries({ ...PRESETS, ...CLUBS }))('under %s', (_, rules) => {
  it.each(lessons)('$id has the same tasks and whole sentences in both languages', (lesson) => {
    const [german, ...others] = LOCALES.map((locale) => readLesson(lesson, locale, rules));
    expect(german.tasks.length).toBeGreaterThanOrEqual(4);
    for (const { tasks, prose } of [german, ...others]) {
      expect(tasks).toEqual(german.tasks);
      expect(prose).not.toMatch(/\S {2}| [.,]|[.,]{2}|\p{Ll}[.,]\p{L}|[[\]*]/u);
    }
  });

  it('names the Guter and the spoken announcement only where they exist', () => {
    const prose = courseProse(rules);
    expect(/\b(der Gute|den Guten|Guter)\b/.test(prose)).toBe(rules.guter);
    expect(prose.includes('sagt den Schlag an')).toBe(rules.announce === 'open');
  });
});

describe.each(PRESET_IDS)('a reader under %s', (preset) => {
  const rules = PRESETS[preset];
  const lacks = {
    kritische: rules.kritische.length === 0,
    weli: rules.deck === 32,
    zugeben: rules.follow.when === 'never',
  };

  const lacksFor = ({ kind, teaches, claim, winners }): boolean =>
    (kind.endsWith('Signs') && rules.deuten !== 'allowed') ||
    (kind === 'WhatToAnnounce' && rules.announce === 'ladinisch') ||
    (teaches.startsWith('guter') && !rules.guter) ||
    (teaches === 'schoenere' && !rules.schoenere) ||
    (claim && !rules[claim]) ||
    (winners && rules.announce === 'open');

  it.each(lessons)('is sent elsewhere in $id only for a rule that the table lacks', (lesson) => {
    const { tasks } = readLesson(lesson, 'de', rules);
    const borrowed = tasks.filter((id) => poseScenario(specs[id], rules).candidates[0].borrowed);
    expect(borrowed).toEqual(
      lacks[lesson.id] ? tasks.filter((id) => id !== 'rechte-led-free') : tasks.filter((id) => lacksFor(specs[id])),
    );
  });
});

it.each([
  ['tell', /Jahreszeit.*hoch zu Ross.*römischen/s, /Wildsau|Thron/],
  ['bavarian', /Wildsau.*Thron.*in den Ecken/s, /Ross|römisch|VII/],
  ['salzburg', /Wildsau.*Thron.*Füßen.*Zähl also/s, /Ross|römisch|VII|Ecke/],
])('lesson 1 describes the %s pattern and no other', (pattern, own, foreign) => {
  const { prose } = readLesson(
    lessons.find(({ id }) => id === 'cards'),
    'de',
    standard,
    {},
    pattern,
  );
  expect(prose).toMatch(own);
  expect(prose).not.toMatch(foreign);
});
