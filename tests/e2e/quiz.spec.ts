import { expect, storeRules, test, visit } from './fixtures';

test('a quiz sheet keeps its address under other rules, prints on two pages, and can be swapped for another', async ({
  page,
}) => {
  const sheet = page.getByRole('region', { name: 'Aufgaben' }).locator('ol');
  async function finished() {
    await expect(page.getByRole('button', { name: 'Drucken' })).toBeEnabled();
    await expect(sheet.getByRole('heading')).toHaveCount(8);
    return sheet.innerText();
  }

  await visit(page, '/de/trainer/quiz/#nonsense');
  await expect(page.getByText('Diese Adresse nennt kein Blatt')).toBeVisible();
  await page.getByRole('radio', { name: 'Regeln' }).click();
  const first = await finished();
  expect(first).not.toContain('Tipp');
  await expect(page.getByRole('region', { name: 'Lösungen' }).getByRole('listitem')).toHaveCount(8);

  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);

  await storeRules(page, 'bayern');
  await page.reload();
  await expect(page.getByText('Dieses Blatt folgt anderen Regeln')).toBeVisible();
  expect(await finished()).toBe(first);
  await page.getByRole('button', { name: 'Neues Blatt' }).click();
  await expect(sheet).not.toHaveText(first, { useInnerText: true });
  expect(await finished()).not.toBe(first);
});
