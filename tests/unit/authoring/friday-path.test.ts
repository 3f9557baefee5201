import { describe, expect, it } from 'vitest';
import { rowsOf, stepsOf } from '@/lib/authoring/outlines';
import { PRESETS, PRESET_IDS } from '@/lib/house/settings/presets';
import { LOCALES } from '@/lib/language';
import { minutesLeft, minutesOf, stepAfter, stepsUnder, wordsUnder } from '@/lib/learning/lessons/friday-path';
import { lessonToContinue, tasksUnder } from '@/lib/learning/lessons/outline';
import { PROGRESS } from '@/lib/learning/lessons/progress';
import { course } from './course';
import { readLesson } from './reading';

const steps = stepsOf(course, 'de');
const idsUnder = (preset) => stepsUnder(steps, PRESETS[preset]).map(({ id }) => id);

describe.each(PRESET_IDS)('the path under %s', (preset) => {
  const rules = PRESETS[preset];

  it('has the lessons of just those rules that the table has, and ends with the test', () => {
    const needed = {
      cards: true,
      tricks: true,
      'schlag-und-trumpf': true,
      kritische: rules.kritische.length > 0,
      weli: rules.deck > 32,
      zugeben: rules.follow.when !== 'never',
      announcing: rules.announce !== 'ladinisch',
      ausschaffen: true,
      'annehmen-oder-aufgeben': true,
      gespannt: true,
      deuten: rules.deuten === 'allowed',
      blindwatten: rules.announce !== 'open',
      'guided-game': true,
    };
    const ids = idsUnder(preset);
    expect(Object.fromEntries(Object.keys(needed).map((id) => [id, ids.includes(id)]))).toEqual(needed);
    expect(ids.at(-1)).toBe('friday-test');
  });

  it.each(LOCALES)('counts the words that a reader sees in %s', (locale) => {
    const own = stepsUnder(stepsOf(course, locale), rules);
    const counted = own.reduce((sum, step) => sum + wordsUnder(step, rules), 0);
    const lessons = course.lessons.filter(({ id }) => own.some((step) => step.id === id));
    const seen = lessons.flatMap((lesson) => readLesson(lesson, locale, rules).prose.match(/\S+/g)).length;
    // A token counts as one word, though it may be read with its article.
    expect(Math.abs(counted / seen - 1)).toBeLessThan(0.05);
  });
});

it('leads past what does not apply, also from a step that no longer does', () => {
  expect(stepAfter(steps, 'kritische', PRESETS.bayern).id).toBe('zugeben');
  expect(stepAfter(steps, 'schlag-und-trumpf', PRESETS.tirol).id).toBe('weli');
  expect(stepAfter(steps, 'kritische', PRESETS.tirol).id).toBe('weli');
  expect(stepAfter(steps, 'friday-test', PRESETS.tirol)).toBeNull();
});

it('leads past the cards that a table lacks in the whole course too, unless the reader went there', () => {
  const [rows, { bayern, tirol }] = [rowsOf(course, 'de'), PRESETS];
  expect(stepAfter(rows, 'kritische', bayern).id).toBe('zugeben');
  expect(stepAfter(rows, 'schlag-und-trumpf', tirol).id).toBe('weli');

  const tried = rows.find(({ id }) => id === 'kritische').tasks;
  const tasks = Object.fromEntries(tried.map(({ id }) => [id, 'solved']));
  const after = (lesson) => lessonToContinue(rows, bayern, { tasks, last: { lesson, at: 1 } }).id;
  expect(['kritische', 'weli'].map(after)).toEqual(['zugeben', 'weli']);
});

it('keeps its test out of the course', () => {
  expect(rowsOf(course, 'de').map(({ id }) => id)).not.toContain('friday-test');
});

it('promises the time of the words and tasks that are left, rounded up', () => {
  const { bayern, tirol } = PRESETS;
  const when = [{ all: ['kritische'], none: [] }];
  const step = {
    needed: { all: [], none: [] },
    passages: [
      { when: [], words: 1800 },
      { when, words: 900 },
    ],
    tasks: ['a', 'b', 'c', 'd'].map((id, index) => ({ id, when: index < 2 ? [] : when })),
  };
  const leftAfter = (ids) =>
    minutesLeft([step], bayern, { ...PROGRESS.empty, tasks: Object.fromEntries(ids.map((id) => [id, 'missed'])) });
  expect([minutesOf(step, bayern), minutesOf(step, tirol)]).toEqual([15 + 2, 10 + 1]);
  expect([[], ['a', 'b'], tasksUnder(step, bayern)].map(leftAfter)).toEqual([20, 10, 0]);
});
