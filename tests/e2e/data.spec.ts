import { truncateSync, writeFileSync } from 'node:fs';
import { expect, test, visit } from './fixtures';

const pick = (page, file) => page.locator('input[type=file]').setInputFiles(file);
const standing = (page) => page.getByRole('main').getByRole('status').first();

test('a backup survives a reset, which asks first', async ({ page }) => {
  await visit(page, '/de/data/');
  await pick(page, 'tests/fixtures/formats/backup-1.json');
  await expect(page.getByRole('link', { name: 'Deine Regeln: Stammtisch am Eck' })).toBeVisible();
  await expect(page.getByText('Eingelesen: 2 Übungen, 2 Aufgaben')).toBeVisible();
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Datei speichern' }).click();
  const file = await (await saved).path();

  await page.getByRole('button', { name: 'Löschen' }).click();
  await expect(page.getByRole('link', { name: 'Deine Regeln: Stammtisch am Eck' })).toBeVisible();
  await page.getByRole('button', { name: 'Ja, alles löschen' }).click();
  await expect(page.getByRole('link', { name: 'Deine Regeln: Grundregeln' })).toBeVisible();
  await pick(page, file);
  await expect(page.getByText('2 Übungen, 2 Aufgaben aus Lektionen, ein Regelblatt, ein Abend')).toBeVisible();
  await visit(page, '/de/tafel/');
  await expect(standing(page)).toContainText('Berg 3, Tal 2');
});

test('a file over 50 MB is refused', async ({ page }, testInfo) => {
  const file = testInfo.outputPath('large.json');
  writeFileSync(file, '');
  truncateSync(file, 50 * 1024 * 1024 + 1);
  await visit(page, '/de/data/');
  await pick(page, file);
  await expect(page.getByRole('main').getByRole('alert')).toContainText('größer als 50 MB');
});

test('two tabs write on one Tafel', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await visit(tab, '/de/tafel/');
  await page.getByRole('button', { name: 'Wir +2' }).click();
  await expect(standing(other)).toContainText('Wir 2');
  await other.getByRole('button', { name: 'Die anderen +2' }).click();
  await expect(standing(page)).toContainText('Wir 2, Die anderen 2');
});

test('with blocked storage the Tafel says so and still works', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await visit(page, '/de/tafel/');
  await page.getByRole('button', { name: 'Wir +2' }).click();
  await expect(page.getByText('Der Speicher ist voll oder gesperrt')).toBeVisible();
  await expect(standing(page)).toContainText('Wir 2');
});

test('the reader hears once that the browser may erase the data, and only then is the browser asked', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => !(window.wasAsked = true);
  });
  const notice = page.getByText('Dein Browser kann deine Daten löschen');
  await visit(page, '/de/tafel/');
  await expect(standing(page)).toContainText('Wir 0');
  await expect(notice).toBeHidden();
  await page.getByRole('button', { name: 'Wir +2' }).click();
  await expect(notice).toBeVisible();
  expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
  await page.getByRole('button', { name: 'Verstanden' }).click();
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await page.reload();
  await expect(standing(page)).toContainText('Wir 2');
  await expect(notice).toBeHidden();
});
