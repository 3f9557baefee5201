import { expect } from './fixtures';

const OPTIONS = 'button[data-card], button[data-option]';
export const NEXT = /^(Weiter|Next)$/;

const optionsOf = (scenario, selector = OPTIONS) =>
  scenario.locator(selector).evaluateAll((all) => all.map(({ dataset }) => dataset.card ?? dataset.option));

export const optionIn = (scenario, option) =>
  scenario.locator(`button[data-card="${option}"], button[data-option="${option}"]`);

const modeOf = (scenario) => scenario.locator('[data-mode]').getAttribute('data-mode');

export async function answer(scenario, options, press) {
  for (const option of options) await press(optionIn(scenario, option));
  if ((await modeOf(scenario)) === 'set') await press(scenario.getByRole('button', { name: /^(Prüfen|Check)$/ }));
  return scenario.locator('[data-verdict]').getAttribute('data-verdict');
}

/** Gives the first answer at hand, and says whether it was 'right' or 'wrong'. */
export async function guess(scenario, press) {
  await expect(scenario.locator('[data-ready="true"]')).toBeVisible();
  const options = await optionsOf(scenario);
  return answer(scenario, (await modeOf(scenario)) === 'order' ? options : options.slice(0, 1), press);
}

/** The right answer, as the table shows it after a wrong one. */
export async function shownSolution(scenario) {
  const marked = 'button[data-mark="right"]';
  return optionsOf(scenario, (await modeOf(scenario)) === 'order' ? OPTIONS : marked);
}

/** Solves a task as a learner would: guess, look at the table, try again. */
export async function solve(scenario, press) {
  if ((await guess(scenario, press)) === 'wrong') {
    const solution = await shownSolution(scenario);
    await press(scenario.getByRole('button', { name: /^(Nochmal|Try again)$/ }));
    await expect(scenario.locator('[data-verdict]')).toHaveCount(0);
    expect(await answer(scenario, solution, press)).toBe('right');
  }
  await expect(scenario.locator('[data-verdict]')).not.toContainText(/[[\]{}]|undefined|NaN/);
  await press(scenario.getByRole('button', { name: NEXT }));
}

export async function finishLesson(page, press) {
  const scenarios = await page.locator('[data-scenario]:visible').all();
  expect(scenarios.length).toBeGreaterThanOrEqual(4);
  for (const scenario of scenarios) await solve(scenario, press);
  await expect(page.getByRole('heading', { name: /Geschafft|Well done/ })).toBeVisible();
}
