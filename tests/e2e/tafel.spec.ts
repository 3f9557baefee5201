import { expect, storeRules, test, visit } from './fixtures';

const tap = (page, name) => page.getByRole('button', { name }).click();

async function write(page, team, raises = 0) {
  for (let raise = 0; raise < raises; raise++)
    await page.getByRole('group', { name: 'Das Spiel zählt' }).getByRole('button', { name: 'Mehr' }).click();
  await tap(page, new RegExp(`^${team} \\+`));
}

test('an evening of three Partien, with a raise, a penalty, a gespannt game, an undo and a reload @both', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, '/de/tafel/');
  const standing = page.getByRole('main').getByRole('status').first();
  await page.getByText('Namen und Geber').click();
  await page.getByRole('textbox', { name: 'Team 1' }).fill('<b>Berg');
  await page.getByRole('textbox', { name: 'Team 2' }).fill('Tal');

  await write(page, '<b>Berg', 5);
  await page.getByText('Strafe', { exact: true }).click();
  await tap(page, 'Strafe für: Tal');
  await expect(page.getByText('Die Strafe ist geschrieben (Tal: Vergeben)')).toBeVisible();
  await expect(standing).toContainText('<b>Berg 9, Tal 0. Spieler 2 gibt.');
  await expect(standing).toContainText('Ist ein Team gespannt, geht es von Anfang an um 3');
  await write(page, '<b>Berg');
  await expect(standing).toContainText('Die Partie geht an „<b>Berg“!');
  await tap(page, 'Rückgängig');
  await write(page, 'Tal');
  await page.reload();
  await expect(standing).toContainText('<b>Berg 9, Tal 3');
  await write(page, '<b>Berg');

  for (let partie = 2; partie <= 3; partie++) {
    await tap(page, 'Nächste Partie');
    await write(page, '<b>Berg');
    await write(page, 'Tal', 9);
  }
  await expect(page.locator('[data-evening]')).toHaveText('Partien 1:2 · Am Abend vorn: Tal');

  await page.getByText('Verlauf und Korrektur').click();
  const first = page.getByRole('group', { name: 'Partie 1' });
  await first.getByRole('button', { name: 'Tal +3' }).click();
  await first.getByRole('button', { name: 'Mehr' }).click();
  await tap(page, 'Ergebnis kopieren');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    '<b>Berg 1 : 2 Tal\nPartie 1: 12:4\nPartie 2: 2:11',
  );

  await tap(page, 'Neuer Abend');
  await expect(standing).toContainText('<b>Berg 0, Tal 0');
  await page.getByText('Frühere Abende').click();
  await expect(page.getByText('Partie 3: 2:11')).toBeVisible();
});

test('the value, an undo and a past evening outlast a reload', async ({ page }) => {
  await visit(page, '/de/tafel/');
  const standing = page.getByRole('main').getByRole('status').first();
  await write(page, 'Wir', 2);
  await tap(page, 'Mehr');
  await tap(page, 'Neuer Abend');
  await tap(page, 'Neu beginnen');
  await expect(page.getByRole('button', { name: 'Wir +2' })).toBeVisible();
  await page.reload();
  await page.getByText('Frühere Abende').click();
  await tap(page, 'Fortsetzen');
  await expect(standing).toContainText('Wir 4');
  await tap(page, 'Rückgängig');
  await expect(standing).toContainText('Wir 0');
  await tap(page, 'Rückgängig');
  await page.reload();
  await expect(standing).toContainText('Wir 4');
  await expect(page.getByRole('button', { name: 'Wir +3' })).toBeVisible();
});

test('the referee names the winner, the reason, and who had to follow @desktop', async ({ page }) => {
  await storeRules(page, 'bayern');
  await visit(page, '/de/referee/');
  await page.getByRole('radio', { name: 'Ober' }).check();
  await page.getByRole('radio', { name: 'Gras' }).check();
  for (const name of ['Gras-Ober', 'Herz-Ober', 'Eichel-Siebener', 'Herz-Sau'])
    await page.getByRole('button', { name, exact: true }).click();
  const ruling = page.getByRole('main').getByRole('status');
  await expect(ruling).toContainText('Der Eichel-Siebener sticht.');
  await expect(ruling).toContainText('Spieler 2 musste zugeben. Den Herz-Ober durfte er nur legen');
  await expect(ruling).toContainText('Spieler 4 durfte legen, was er will');
  await page.getByRole('button', { name: 'Nächster Stich' }).click();
  await page.getByRole('button', { name: 'Gras-Ober', exact: true }).click();
  await page.reload();
  await expect(ruling).toContainText('nur im ersten Stich');
  await page.getByRole('radio', { name: '1.' }).check();
  await expect(ruling).toContainText('Ober verlangt Trumpf');
});
