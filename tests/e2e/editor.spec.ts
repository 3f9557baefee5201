import { readFile } from 'node:fs/promises';
import { addRow, beginRules, openSheet, openStep, pick, questionOn } from './editing';
import { byMouse, expect, test, visit } from './fixtures';
import { answer } from './scenarios';

const activeRules = (page) => page.getByRole('banner').getByRole('link', { name: /^Deine Regeln/ });

async function importFile(page, buffer) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Datei öffnen' }).click();
  await (await chooser).setFiles({ name: 'regeln.yaml', mimeType: 'text/plain', buffer });
}

test('edited rules travel by link to a fresh profile and change a lesson’s answer', async ({
  page,
  browser,
  baseURL,
}) => {
  await beginRules(page, 'Bergwirt', 'standard');
  await pick(page, 'kritische', 'other');
  const deck = page.getByRole('group', { name: /^Tipp bis zu/ });
  // The Spitz gives way to the Herz-Ober.
  for (const name of ['Eichel-Siebener', 'Herz-Ober']) await deck.getByRole('button', { name }).click();
  await openSheet(page);

  const profile = await browser.newContext({ baseURL });
  const guest = await profile.newPage();
  const task = guest.locator('[data-scenario=spitz-vs-rechte]');
  await visit(guest, '/de/lessons/kritische/');
  expect(await answer(task, ['HO'], byMouse)).toBe('wrong');
  await visit(guest, page.url());
  await guest.getByRole('button', { name: 'Diese Regeln übernehmen' }).click();
  await guest.getByRole('button', { name: 'Ja, übernehmen' }).click();
  await expect(activeRules(guest)).toContainText('Bergwirt');
  await visit(guest, '/de/lessons/kritische/');
  expect(await answer(task, ['E7'], byMouse)).toBe('wrong');
  await task.getByRole('button', { name: 'Nochmal' }).click();
  expect(await answer(task, ['HO'], byMouse)).toBe('right');
  await profile.close();
});

test('examples follow the answers, and questions that cannot apply go @desktop', async ({ page }) => {
  await beginRules(page, 'Bergwirt', 'standard');
  await expect(questionOn(page, 'weli')).toContainText('Hier sticht die Herz-Sau');
  await pick(page, 'weli', 'trumpf');
  await expect(questionOn(page, 'weli')).toContainText('Hier sticht der Weli');
  await pick(page, 'deck', 32);
  await expect(questionOn(page, 'weli')).toHaveCount(0);
  await page.getByRole('button', { name: 'Weiter: Ansage' }).click();
  await expect(page.getByRole('heading', { name: 'Geben und Ansagen' })).toBeFocused();
  await page.goBack();
  await expect(questionOn(page, 'deck')).toContainText('Eure Regel');
});

test('a contradiction is explained in place, survives a reload and holds back the sheet', async ({ page }) => {
  await beginRules(page, 'Liga', 'tirol');
  await openStep(page, 'Ansage');
  await pick(page, 'announce', 'blind');
  await page.reload();
  await expect(questionOn(page, 'announce').getByRole('alert')).toContainText('kennen den Trumpf nicht');
  await expect(page.locator('html')).not.toHaveAttribute('data-flags', /blind/);
  await openStep(page, 'Fertig');
  await expect(page.getByRole('link', { name: 'Regelblatt ansehen' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Nur die Ansager geben zu' }).click();
  await expect(page.getByRole('link', { name: 'Regelblatt ansehen' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-flags', /blind/);
});

test('several sets live side by side, and deleting can be undone, even after a reload', async ({ page }) => {
  await beginRules(page, 'Erster Tisch', 'bayern');
  await beginRules(page, 'Zweiter Tisch', 'tirol');
  await page.reload();
  await activeRules(page).click();
  await page.getByRole('link', { name: 'Hausregeln aufschreiben' }).click();
  await expect(page.getByRole('button', { name: 'Los geht’s' })).toBeVisible();
  await activeRules(page).click();
  const first = page.getByRole('group', { name: 'Erster Tisch' });
  await first.getByRole('button', { name: /^Erster Tisch/ }).click();
  await first.getByRole('button', { name: 'Löschen' }).click();
  await expect(activeRules(page)).toContainText('Bayern');
  await page.getByRole('button', { name: 'Rückgängig' }).click();
  await expect(activeRules(page)).toContainText('Erster Tisch');
  await first.getByRole('button', { name: 'Löschen' }).click();
  await page.reload();
  await page.getByText('Papierkorb (1)').click();
  await page.getByRole('button', { name: 'Zurückholen' }).click();
  for (const name of ['Erster Tisch', 'Zweiter Tisch', 'Erster Tisch']) {
    await page.getByRole('group', { name }).getByRole('link', { name: 'Ändern' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await activeRules(page).click();
  }
});

test('a removed clause comes back, an export imports again, and a bad file changes nothing', async ({ page }) => {
  const name = '<b>Wirt</b> {x} [HK]';
  await beginRules(page, name, 'bayern');
  await openStep(page, 'Zusätze');
  await (await addRow(page, 'Zusatz')).getByLabel('Was gilt?').fill('Der Wirt hat recht.');
  await page.getByRole('button', { name: 'Entfernen' }).click();
  await page.getByRole('button', { name: 'Rückgängig' }).click();
  await openStep(page, 'Fertig');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /YAML/ }).click();
  const saved = await readFile(await (await download).path());

  await page.evaluate(() => localStorage.clear());
  await visit(page, '/de/rules/');
  await importFile(page, Buffer.from('name: Fehler\ntarget: 99\n'));
  await expect(page.getByRole('main').getByRole('alert')).toContainText(/Zeile 2.*target/);
  await expect(activeRules(page)).toContainText('Grundregeln');
  for (let times = 0; times < 2; times++) {
    await importFile(page, saved);
    await expect(page.getByText('Geladen.')).toBeVisible();
  }
  await expect(page.getByRole('group', { name })).toHaveCount(1);
  await page.getByRole('link', { name: 'Regelblatt', exact: true }).click();
  await expect(page.getByRole('article')).toContainText('Der Wirt hat recht.');
});

test('a new version replaces the old one after a question, and its sheet leads to the editor', async ({ page }) => {
  await visit(page, '/de/rules/');
  await importFile(page, Buffer.from('name: Eck\ndate: 1.3.2026\n'));
  await importFile(page, Buffer.from('name: Eck\ndate: 2.4.2026\ntarget: 13\n'));
  await page.getByRole('dialog').getByRole('button', { name: 'Ersetzen' }).click();
  await expect(page.getByRole('group', { name: 'Eck' }).getByRole('button', { pressed: true })).toContainText(
    '2. April 2026',
  );
  await page.getByText('Papierkorb (1)').click();
  await expect(page.getByText('Stand: 1. März 2026')).toBeVisible();
  await page.getByRole('link', { name: 'Regelblatt', exact: true }).click();
  await expect(page.getByRole('article')).toContainText('13 Punkte');
  await page.getByRole('link', { name: 'Ändern' }).click();
  await expect(page.getByRole('heading', { name: 'Euer Regelblatt' })).toBeVisible();
});

test('a half-filled first screen, an open fold and an undo survive a reload', async ({ page }) => {
  await visit(page, '/de/rules/edit/');
  await page.getByLabel('Wie heißt euer Verein').fill('Eck');
  await page.reload();
  await expect(page.getByLabel('Wie heißt euer Verein')).toHaveValue('Eck');
  await page.getByRole('button', { name: 'Los geht’s' }).click();
  await pick(page, 'maschine', true);
  await openStep(page, 'Strafen');
  await page.getByRole('button', { name: 'Entfernen' }).first().click();
  await page.reload();
  await page.getByRole('button', { name: 'Rückgängig' }).click();
  await expect(page.getByLabel('Wofür?').first()).toHaveValue('Vergeben');
  await page.goBack();
  await expect(questionOn(page, 'maschine')).toBeVisible();
});
