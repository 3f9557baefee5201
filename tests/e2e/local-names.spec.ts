import { expect, storeRules, test, visit } from './fixtures';

const CLUB = {
  id: 'club',
  name: 'Bergwirt [HK]',
  names: { laub: 'Gras', sau: 'Ass', rechte: 'der Haube', linke: 'Blinde' },
  clauses: [{ text: 'Wer **den Haube** hat, sagt <b>Trumpf</b> an.', replaces: 'announce' }],
};
const LESSON = '/de/lessons/schlag-und-trumpf/';

test('a lesson speaks the club’s words, shows no others meanwhile, and notes its clause', async ({ page }) => {
  await storeRules(page, 'bayern', CLUB);

  await page.route('**/_next/**/*.js', (route) => route.abort());
  await page.goto(LESSON);
  await expect(page.locator('h2').getByText('Der Haube', { exact: true })).toHaveCSS('visibility', 'hidden');
  await page.unrouteAll();

  await visit(page, LESSON);
  await expect(page.getByRole('heading', { name: 'Der Haube und die Blinden' })).toBeVisible();
  await expect(page.getByText('schon sticht der Achter das Ass')).toBeVisible();
  const note = page.getByRole('note');
  await expect(note).toContainText('Bergwirt [HK]');
  await expect(note.locator('strong')).toHaveText('den Haube');
  await expect(note).toContainText('sagt <b>Trumpf</b> an.');

  const task = page.locator('[data-scenario=two-linke]');
  await task.getByRole('button', { name: /Gras-Neuner/ }).click();
  await expect(task).toContainText('Gras-Neuner beide Blinde');
});
