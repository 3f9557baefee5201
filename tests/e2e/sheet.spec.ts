import { RULES_LINK } from '@/lib/house/rule-set';
import { writeLink } from '@/lib/storage/link';
import { SHEETS } from '../unit/house/sheet/examples';
import { violations } from './audit';
import { byMouse, expect, test, visit } from './fixtures';
import { solveByTrying } from './scenarios';

const linkOf = (set) => writeLink(RULES_LINK, set);
const stored = (page) => page.evaluate(() => Object.keys(localStorage));

test('a link shows its sheet and asks before it changes the rules', async ({ page }) => {
  const name = '<b>Wirt</b> [HK]';
  await visit(page, `/de/rules/sheet/#${linkOf({ ...SHEETS.B, name })}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(page.getByRole('article')).toContainText('der Soacher (Eichel-Siebener)');
  expect(await violations(page)).toEqual([]);

  await page.getByRole('button', { name: 'Diese Regeln übernehmen' }).click();
  await page.getByRole('button', { name: 'Nein, nur ansehen' }).click();
  expect(await stored(page)).toEqual([]);
  await page.getByRole('button', { name: 'Diese Regeln übernehmen' }).click();
  await page.getByRole('button', { name: 'Ja, übernehmen' }).click();
  await expect(page.getByText('Du lernst jetzt nach diesen Regeln.')).toBeVisible();

  await visit(page, '/de/rules/sheet/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(page.getByRole('button', { name: 'Diese Regeln übernehmen' })).toHaveCount(0);
});

test('a cut-off link and a shortened code each say so', async ({ page }) => {
  await visit(page, `/de/rules/sheet/#${linkOf(SHEETS.A).slice(0, -9)}`);
  await expect(page.locator('main').getByRole('alert')).toContainText('abgeschnitten');
  await visit(page, `/de/rules/sheet/#${linkOf(SHEETS.A)}.short`);
  await expect(page.getByText('In diesen QR-Code haben nicht alle Texte')).toBeVisible();
});

test('six clubs’ sheets print on at most two pages', async ({ page }) => {
  for (const set of Object.values(SHEETS)) {
    await visit(page, `/de/rules/sheet/#${linkOf(set)}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(set.name);
    if (set.clauses.length > 0)
      await expect(page.getByRole('article')).toContainText(set.clauses.at(-1).text.slice(-8));
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
    expect([1, 2], set.name).toContain(pdf.match(/\/Type \/Page\b/g).length);
  }
});

test('the snippet puts a solvable puzzle on another page and stores nothing', async ({ page }) => {
  await visit(page, `/de/rules/sheet/#${linkOf(SHEETS.C)}`);
  await page.getByText('In eure Website einbauen').click();
  await page.getByText('Eine Aufgabe', { exact: true }).click();
  const snippet = await page.getByLabel('HTML zum Einfügen').inputValue();
  await page.goto('/404.html');
  await page.setContent(snippet);
  const frame = page.frameLocator('iframe');
  await expect(frame.locator('[data-scenario]')).toContainText(SHEETS.C.name);
  await expect(frame.getByRole('banner')).toHaveCount(0);
  await expect(frame.getByRole('contentinfo')).toHaveCount(0);
  await solveByTrying(frame.locator('[data-scenario]'), byMouse);
  await solveByTrying(frame.locator('[data-scenario]'), byMouse);
  expect(await stored(page)).toEqual([]);
});

test('a club’s file has a fixed address', async ({ page }) => {
  await visit(page, '/en/clubs/beispiel/');
  await expect(page).toHaveTitle(/Musterhausen/);
  await expect(page.getByRole('article')).toContainText('In a Partie to 15, that means from 12 points on.');
  await expect(page.getByRole('button', { name: 'Use these rules' })).toBeVisible();
});
