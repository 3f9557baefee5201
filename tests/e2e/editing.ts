import { expect, visit } from './fixtures';

export const questionOn = (page, key) => page.locator(`[data-setting="${key}"]`);

export async function openStep(page, name) {
  const tab = page.getByRole('navigation', { name: 'Abschnitte' }).getByRole('button', { name });
  await tab.click();
  await expect(tab).toHaveAttribute('aria-current', 'step');
}

export async function beginRules(page, name, base) {
  await visit(page, '/de/rules/');
  await page.getByRole('link', { name: 'Hausregeln aufschreiben' }).click();
  await page.getByLabel('Wie heißt euer Verein').fill(name);
  await page.locator(`input[value="${base}"]`).check();
  await page.getByRole('button', { name: 'Los geht’s' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
}

/** Unfolds the rarer questions if this one is among them. */
export async function reach(page, key) {
  if (!(await questionOn(page, key).isVisible())) await page.getByText(/^Seltenere Fragen/).click();
  return questionOn(page, key);
}

export const pick = async (page, key, value) => (await reach(page, key)).locator(`input[value="${value}"]`).click();

export async function stepTo(scope, value) {
  const from = Number(await scope.locator('output').textContent());
  for (let taps = Math.abs(value - from); taps > 0; taps--)
    await scope.getByRole('button', { name: value > from ? 'Mehr' : 'Weniger' }).click();
}

export async function addRow(page, name) {
  await page.getByRole('button', { name: `${name} hinzufügen` }).click();
  return page.locator('[data-row]').last();
}

export async function openSheet(page) {
  await openStep(page, 'Fertig');
  await page.getByRole('link', { name: 'Regelblatt ansehen' }).click();
  await expect(page.getByRole('article')).toBeVisible();
  return page.getByRole('article');
}
