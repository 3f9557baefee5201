import { TABLE_OPTIONS } from '@/lib/play/practice/options';
import { expect, store, test, visit } from './fixtures';

const FOR_FOUR = /Partner|\b([Ii]hr|[Ee]uch|[Ee]ure|[Dd]ie anderen)\b|Faustregel/;

test('two sit down, play a game and review it, and nobody speaks of a partner', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-24T12:00Z');
  const wheels = { ...TABLE_OPTIONS.empty.wheels, warnCards: false, warnBids: false };
  await store(page, TABLE_OPTIONS, { ...TABLE_OPTIONS.empty, strength: 'beginner', style: 'stubborn', wheels });
  await visit(page, '/de/table/');
  const main = page.getByRole('main');
  await page.getByText('Spielerzahl: 4').click();
  await page.getByRole('radio', { name: 'Zu zweit' }).check();
  await expect(main).not.toContainText(FOR_FOUR);
  await page.getByRole('button', { name: 'Platz nehmen' }).click();
  await expect(page.getByRole('group', { name: /^Gegner/ })).toHaveCount(1);

  const waiting = page.locator('[data-ready=true], [data-outcome]');
  const steps = () =>
    page.evaluate(() => JSON.parse(localStorage.getItem('watten.practice')).data.games[0].steps.length);
  while (!(await waiting.getAttribute('data-outcome'))) {
    await expect(main).not.toContainText(FOR_FOUR);
    const [before, choices] = [await steps(), page.locator('[data-step]:not([data-step=raise])')];
    const cards = page.getByRole('group', { name: 'Deine Karten' }).getByRole('button');
    await ((await choices.count()) > 0 ? choices : cards).first().tap();
    await expect.poll(steps, { intervals: [20] }).toBeGreaterThan(before);
  }

  await page.getByRole('link', { name: /nachbesprechen/ }).click();
  await expect(main).toContainText('Deine Chance lag bei');
  await expect(main).not.toContainText(FOR_FOUR);
});

test('three keep a column each, and both who beat the Vorhand write the value', async ({ page }) => {
  await visit(page, '/de/tafel/');
  const standing = page.getByRole('main').getByRole('status').first();
  await page.getByText('Spielerzahl, Namen und Geber').click();
  await page.getByRole('radio', { name: 'Zu dritt' }).check();
  await page.getByRole('textbox', { name: 'Spieler 2' }).fill('Resi');
  await page.getByRole('button', { name: 'Spieler 1 & Spieler 3 +2' }).click();
  await page.getByRole('button', { name: 'Mehr' }).click();
  await page.getByRole('button', { name: 'Spieler 1 & Resi +3' }).click();
  await page.reload();
  await expect(standing).toContainText('Spieler 1 5, Resi 3, Spieler 3 2. Spieler 3 gibt. Spieler 1 spielt allein');

  await page.getByText('Verlauf und Korrektur').click();
  await page.getByRole('button', { name: 'Spieler 1 & Resi +3' }).click();
  await page
    .getByRole('group', { name: 'Gewonnen von' })
    .getByRole('radio', { name: 'Spieler 3', exact: true })
    .check();
  await expect(standing).toContainText('Spieler 1 2, Resi 0, Spieler 3 5.');
});
