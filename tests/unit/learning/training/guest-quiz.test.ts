import { expect, test } from 'vitest';
import { differencesOf } from '@/lib/house/compare';
import { guestQuiz } from '@/lib/learning/puzzles/guest-quiz';
import { PRESET_SETS } from '@/lib/house/rule-set';
import { GUEST_QUIZ, atNextQuestion, newRun, runOn } from '@/lib/learning/training/guest-quiz';

const quizAt = (host) => guestQuiz(differencesOf(PRESET_SETS.bayern, PRESET_SETS[host])).map(({ away }) => away);

test('a guest quiz goes on after a reload, but not at another table', () => {
  const run = { ...atNextQuestion(newRun(quizAt('tirol'))), right: 1 };
  const kept = GUEST_QUIZ.schema.parse(JSON.parse(JSON.stringify(run)));
  expect(runOn(quizAt('tirol'), kept)).toMatchObject({ index: 1, right: 1 });
  expect(runOn(quizAt('suedtirol'), kept)).toBeNull();
});
