import { expect, storeRules, test, visit } from './fixtures';

const LESSON = '/de/lessons/regions/';
const clauses = [
  { text: 'Geschleckt wird nur am Freitag.', replaces: 'schlecken' },
  { text: 'Schönere gibt es für ein Bier.', replaces: 'schoenere' },
];

test('a clause takes its rule and its task out of a lesson, before the first paint', async ({ page }) => {
  await storeRules(page, 'bayern', { id: 'club', name: 'Bergwirt', clauses });
  async function expectReplaced() {
    await expect(page.getByText('bei der nächsten Karte sein Glück versuchen')).toBeHidden();
    await expect(page.locator('li', { hasText: 'Schönere gibt es nur' })).toHaveCSS('display', 'none');
    await expect(page.locator('[data-scenario=keep-the-cut]')).toBeHidden();
    await expect(page.getByText('Wer so ein Blatt hat')).toBeVisible();
  }

  await page.route('**/_next/**/*.js', (route) => route.abort());
  await page.goto(LESSON);
  await expectReplaced();
  await page.unrouteAll();

  await visit(page, LESSON);
  await expectReplaced();
  await expect(page.getByRole('note').last()).toContainText('nur am Freitag');
  await expect(page.locator('[data-scenario=show-the-maschine]')).toContainText('Aufgabe 4 von 4');
});
