import { expect, it } from 'vitest';
import { guardTasks, settingsOfSpec } from '@/lib/authoring/task-settings';
import { outlineOf } from '@/lib/authoring/outlines';
import { SETTING_KEYS } from '@/lib/engine';
import { lessonRulesOf } from '@/lib/house/clauses';
import { PRESET_SETS } from '@/lib/house/rule-set';
import { FACTS } from '@/lib/house/settings/facts';
import { tasksUnder } from '@/lib/learning/lessons/outline';
import { variantsOf } from '@/lib/scenarios/rests-on';
import { course } from './course';
import { readLesson } from './reading';

const lessonOf = (id) => course.lessons.find((lesson) => lesson.id === id);
const withClauseOn = (base, replaces) =>
  lessonRulesOf({ ...PRESET_SETS[base], clauses: [{ text: 'Anders.', replaces }] });

it.each([
  ['regions', 'bayern', 'schlecken', /Abheber/, /Maschine\. Wer/],
  ['at-the-table', 'bayern', 'target', /Wer zuerst/, /Sieger schreiben/],
  ['zugeben', 'tirol', 'follow.linkeAllowed', /statt des Trumpfs|aus der Hand ziehen/, /muss Trumpf zugeben/],
  ['gespannt', 'suedtirol', 'gespannt.value', /um 4/, /Punkte zur Partie fehlen/],
])('%s under %s says nothing of %s once a clause replaces it', (id, base, key, gone, stays) => {
  const { prose } = readLesson(lessonOf(id), 'de', withClauseOn(base, key));
  expect(readLesson(lessonOf(id), 'de', PRESET_SETS[base].rules).prose).toMatch(gone);
  expect(prose).not.toMatch(gone);
  expect(prose).toMatch(stays);
});

// An <If> states the settings of its flags by itself. A <Rule> needs an author to say so.
it('prints no fact of a replaced setting, and keeps its sentences whole', () => {
  const { rules } = PRESET_SETS.suedtirol;
  const factsOf = (under) => String(Object.values({ ...FACTS, mayKeep: () => 0 }).map((fact) => fact(under)));
  for (const key of SETTING_KEYS) {
    const other = variantsOf(rules, key).find((variant) => factsOf(variant) !== factsOf(rules));
    for (const lesson of other ? course.lessons.filter(({ text }) => text.de.code.includes('Rule')) : []) {
      const [ours, theirs] = [rules, other].map((each) => readLesson(lesson, 'de', { ...each, replaced: [key] }).prose);
      expect(ours, `${lesson.id} without ${key}`).toBe(theirs);
      expect(ours).not.toMatch(/\S {2}| [.,]|[.,]{2}/);
    }
  }
});

it.each([
  ['keep-the-cut', ['kritische', 'schlecken']],
  ['won-to-nil', ['schneiderDouble', 'target']],
  ['find-ober', []],
])('the task %s rests on %j', (id, keys) => expect(settingsOfSpec(course.specs[id]).sort()).toEqual(keys));

it('counts only the tasks that a club is still set', () => {
  const [lesson] = guardTasks({ ...course, lessons: [structuredClone(lessonOf('regions'))] }).lessons;
  const [all, left] = [PRESET_SETS.bayern.rules, withClauseOn('bayern', 'maschine')].map((rules) =>
    tasksUnder(outlineOf(lesson, 'de'), rules),
  );
  expect(all.filter((id) => !left.includes(id))).toEqual(['show-the-maschine']);
});
