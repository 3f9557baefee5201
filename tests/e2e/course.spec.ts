import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { KINDS } from '@/lib/scenarios';
import { byTouch, expect, storeRules, test, visit } from './fixtures';
import { answerAs, correct, goOn, newKindsOn, tasksOn } from './scenarios';

const { lessons } = parse(readFileSync('content/course.yaml', 'utf8'));

/** The lessons take turns, so that both languages and more branches are walked. */
const READERS = [
  ['de', 'bayern'],
  ['en', 'suedtirol-blind'],
];

test.use({ hasFullCoach: true });

// The unit tests put every answer to every task under every preset.
test('every lesson poses its tasks, and each kind takes a wrong answer and then its solution', async ({ page }) => {
  const met = new Set();
  for (const [index, { id }] of lessons.entries()) {
    const [locale, preset] = READERS[index % READERS.length];
    await test.step(`${locale}/${id}`, async () => {
      await storeRules(page, preset);
      await visit(page, `/${locale}/lessons/${id}/`);
      expect(await tasksOn(page).count()).toBeGreaterThanOrEqual(4);
      for (const scenario of await newKindsOn(page, met)) {
        await answerAs('wrong', scenario, byTouch);
        await correct(scenario, byTouch);
        await goOn(scenario, byTouch);
      }
    });
  }
  expect(new Set([...met].map((each) => each.split(' ')[0]))).toEqual(new Set(Object.keys(KINDS)));
});
