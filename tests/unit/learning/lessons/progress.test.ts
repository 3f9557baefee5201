import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PRESETS } from '@/lib/house/settings/presets';
import { lessonToContinue, tallyLesson } from '@/lib/learning/lessons/outline';
import { OPEN_TASKS, statesUnder, withState, withoutVerdicts } from '@/lib/learning/lessons/open-tasks';
import { UNTOUCHED } from '@/lib/scenarios';
import { PROGRESS, withMark } from '@/lib/learning/lessons/progress';
import { openEnvelope } from '@/lib/storage/store';

const sample = (name) => JSON.parse(readFileSync(`tests/fixtures/formats/${name}.json`, 'utf8'));

test.each([sample('backup-1').stores[PROGRESS.key], sample('progress-2')])(
  'progress of version $version opens unchanged',
  (stored) => expect(openEnvelope(PROGRESS, stored)).toEqual({ data: stored.data }),
);

test('a skipped task is passed but not solved, and any result outranks the skip', () => {
  const lessons = ['a', 'b'].map((id) => ({ id, needed: { all: [], none: [] }, tasks: [{ id, when: [] }] }));
  const skipped = withMark(PROGRESS.empty, 'a', 'skipped');
  expect(lessonToContinue(lessons, PRESETS.standard, skipped).id).toBe('b');
  expect(tallyLesson(lessons[0], PRESETS.standard, skipped).solved).toBe(0);
  expect(withMark(withMark(skipped, 'a', 'missed'), 'a', 'skipped').tasks).toEqual({ a: 'missed' });
});

test('open tasks are resumed only under the rules that posed them', () => {
  const hinted = { ...UNTOUCHED, hintsUsed: 1 };
  const open = withState(withState(OPEN_TASKS.empty, 'tirol', 'a', hinted), 'tirol', 'b', UNTOUCHED);
  expect(statesUnder(open, 'tirol')).toEqual({ a: hinted, b: UNTOUCHED });
  expect(statesUnder(open, 'bayern')).toEqual({});
  expect(withState(open, 'bayern', 'b', hinted).tasks).toEqual({ b: hinted });
});

test('putting the verdicts away keeps the tasks in progress', () => {
  const hinted = { ...UNTOUCHED, hintsUsed: 1 };
  const tasks = { a: hinted, b: { ...hinted, answer: ['HK'], isJudged: true } };
  expect(withoutVerdicts({ under: 'tirol', tasks })).toEqual({ under: 'tirol', tasks: { a: hinted } });
});
