import { answersTo } from './answers';
import { expect } from './fixtures';

const OPTIONS = 'button[data-card], button[data-option]';
export const NEXT = /^(Weiter|Next)$/;

const optionsOf = (scenario, selector = OPTIONS) =>
  scenario.locator(selector).evaluateAll((all) => all.map(({ dataset }) => dataset.card ?? dataset.option));

export const optionIn = (scenario, option) =>
  scenario.locator(`button[data-card="${option}"], button[data-option="${option}"]`);

const modeOf = (scenario) => scenario.locator('[data-mode]').getAttribute('data-mode');

export async function handIn(scenario, options, press) {
  const mode = await modeOf(scenario);
  for (const option of options) await press(optionIn(scenario, option));
  if (mode === 'set') await press(scenario.getByRole('button', { name: /^(Prüfen|Check)$/ }));
}

/** Hands in the options, and says whether the page calls them 'right' or 'wrong'. */
export async function answer(scenario, options, press) {
  await handIn(scenario, options, press);
  const verdict = scenario.locator('[data-verdict]');
  await expect(verdict).not.toContainText(/[[\]{}]|undefined|NaN/);
  return verdict.getAttribute('data-verdict');
}

/** Gives an answer that the engine or the coach holds to be 'right' or 'wrong', and expects that verdict. */
export async function answerAs(verdict, scenario, press) {
  expect(await answer(scenario, (await answersTo(scenario))[verdict], press)).toBe(verdict);
}

/** After a wrong answer, tries again with the solution that the table shows. */
export async function correct(scenario, press) {
  const mode = await modeOf(scenario);
  const shown = await optionsOf(scenario, mode === 'order' ? OPTIONS : '[data-mark=right]:is(button)');
  // Where one tap answers, each option that would do is ticked.
  const solution = mode === 'one' ? shown.slice(-1) : shown;
  await press(scenario.getByRole('button', { name: /^(Nochmal|Try again)$/ }));
  await expect(scenario.locator('[data-verdict]')).toHaveCount(0);
  expect(await answer(scenario, solution, press)).toBe('right');
}

export const goOn = (scenario, press) => press(scenario.getByRole('button', { name: NEXT }));

/**
 * For a task that the page keeps to itself: tries what is first at hand, ends on a right answer and goes on.
 * Says whether the first try was right.
 */
export async function solveByTrying(scenario, press) {
  await scenario.locator('[data-ready=true]').waitFor();
  const options = await optionsOf(scenario);
  const verdict = await answer(scenario, (await modeOf(scenario)) === 'order' ? options : options.slice(0, 1), press);
  if (verdict !== 'right') await correct(scenario, press);
  await goOn(scenario, press);
  return verdict === 'right';
}

export const tasksOn = (page) => page.locator('[data-scenario]:visible');

export const firstOfKind = (page, kind) =>
  page.locator('[data-scenario]', { has: page.locator(`[data-kind=${kind}]`) }).first();

/** The page's tasks whose kind and way of answering are not yet in `met`, which they then join. */
export async function newKindsOn(page, met) {
  const tasks = await tasksOn(page).evaluateAll((all) =>
    all.map((task) => {
      const { kind, mode } = task.querySelector('[data-kind]').dataset;
      return { id: task.dataset.scenario, kind: `${kind} ${mode}` };
    }),
  );
  return tasks
    .filter(({ kind }) => !met.has(kind) && met.add(kind))
    .map(({ id }) => page.locator(`[data-scenario=${id}]`));
}

export async function finishLesson(page, press) {
  const scenarios = await tasksOn(page).all();
  expect(scenarios.length).toBeGreaterThanOrEqual(4);
  for (const scenario of scenarios) {
    await answerAs('right', scenario, press);
    await goOn(scenario, press);
  }
  await expect(page.getByRole('heading', { name: /Geschafft|Well done/ })).toBeVisible();
}
