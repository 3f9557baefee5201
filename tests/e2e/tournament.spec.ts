import { readFileSync } from 'node:fs';
import { READY_MODES } from '@/lib/house/tournament-mode';
import { TOURNAMENTS } from '@/lib/tournament/store';
import { deskWith } from '../unit/tournament/evenings';
import { audit } from './audit';
import { expect, store, storeRules, test, visit } from './fixtures';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const lastStep = (page) => page.getByRole('status').last();
const namesIn = (page) => page.locator('tbody th');

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}

const upload = (page, buffer) =>
  page.locator('[type=file]').setInputFiles({ name: 'a', mimeType: 'text/plain', buffer });

test('a small evening runs from the club’s sheet to the prize-giving @tournament @desktop', async ({ page }) => {
  await storeRules(page, 'standard', { id: 'club', tournament: { ...READY_MODES.final, rounds: 1, partien: 2 } });
  await visit(page, '/de/rules/sheet/');
  await expect(page.getByRole('article')).toContainText('Gespielt wird ein Durchgang mit 2 Partien.');
  await expect(page.getByRole('article')).not.toContainText('Den Abend gewinnt');
  await page.getByRole('link', { name: 'Preiswatten leiten' }).click();
  await page.getByLabel('Name des Turniers').fill('Herbstwatten');
  await button(page, 'Turnier anlegen').click();
  await button(page, 'Weiter zu den Paaren').click();

  await page.keyboard.type('=1+1\nResi\nToni\n\nLuis\n\n');
  await button(page, 'Partner auslosen').click();
  await page.getByText('Liste übernehmen').click();
  await upload(
    page,
    Buffer.from('Preiswatten;;\r\n;;\r\nNr.;Spieler 1;Spieler 2\r\n3;Jörg;Käthe\r\n4;Anna;Vroni\r\n', 'latin1'),
  );
  await button(page, '2 Zeilen eintragen').click();
  await button(page, 'Weiter zu den Durchgängen').click();
  await button(page, 'Auslosen').click();
  const [screen] = await Promise.all([page.waitForEvent('popup'), button(page, 'Beamer').click()]);
  await expect(screen.getByRole('listitem').nth(2)).toHaveText(/3 Jörg \/ Käthe\s+Tisch [12]/);

  await page.getByLabel('Tisch', { exact: true }).focus();
  await page.keyboard.type('1\n11:4\n10:9\n');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Partie 2: Bei 10:9 hat niemand gewonnen.');
  await page.reload();
  await expect(page.getByLabel(/^Partie 1, Punkte/).last()).toHaveValue('4');
  await page
    .getByLabel(/^Partie 2, Punkte/)
    .first()
    .fill('11');
  await page.keyboard.type('z\n\n');
  await expect(page.getByText('Es fehlt noch Tisch 2.')).toBeVisible();
  await page.keyboard.type('\n\n7\n5\n\n');
  await expect(screen.locator('tbody td:nth-child(3)')).toHaveText(['3', '1', '1', '0']);

  await button(page, 'Weiter').click();
  await button(page, 'Tischplan erstellen').click();
  await page.getByLabel('Tisch', { exact: true }).focus();
  await page.keyboard.type('\n\n2\n\n\n3\n');
  await button(page, 'Weiter').click();
  await button(page, 'Zur Preisverteilung').click();
  await expect(screen.getByRole('heading')).toHaveText('Endstand');
  await expect(namesIn(page).first()).toHaveText('1 =1+1 / Resi in der Endrunde');
  expect(String(await downloaded(page, 'Als CSV speichern'))).toContain(`\r\n1;1;"'=1+1";Resi;3;22;13;in der Endrunde`);

  await button(page, 'Rückgängig').click();
  await expect(screen.getByRole('heading')).toHaveText('Zwischenstand');
  await button(page, 'Wiederherstellen').click();
  await expect(lastStep(page)).toHaveText('Zuletzt: Ergebnis von Tisch 2');
});

test('an evening moves to another device, prints, and leaves as a link @tournament', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await store(page, TOURNAMENTS, [deskWith(11, READY_MODES.points).draw().play().draw().saved]);
  await visit(page, '/en/tournament/#abc/rounds');
  const file = await downloaded(page, 'Save as a file');
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await upload(page, file);
  await page.getByRole('button', { name: /^Table 2/ }).click();
  await audit(page);

  await button(page, 'Print the slips').click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveCount(5);
  expect(String(await page.pdf({ preferCSSPageSize: true })).match(/\/Type \/Page\b/g)).toHaveLength(2);
  await page.goBack();

  await button(page, 'Standings').click();
  await expect(namesIn(page)).toHaveCount(11);
  const names = await namesIn(page).allTextContents();
  await button(page, 'Link and QR code').click();
  await button(page, 'Copy link').click();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(namesIn(page)).toHaveText(names);
});
