import { byKeyboard, byMouse, expect, storeRules, test, visit } from './fixtures';
import { answerAs, finishLesson, firstOfKind, goOn, optionIn } from './scenarios';

test('finishes a lesson by mouse @desktop', async ({ page }) => {
  await visit(page, '/de/lessons/schlag-und-trumpf/');
  await finishLesson(page, byMouse);
});

test('finishes a lesson by keyboard @desktop', async ({ page }) => {
  await visit(page, '/de/lessons/gespannt/');
  await finishLesson(page, byKeyboard);
});

test('progress survives a reload, and the start page leads back to it', async ({ page }) => {
  await visit(page, '/de/lessons/tricks/');
  await answerAs('wrong', page.locator('[data-scenario]').first(), byMouse);
  await visit(page, '/de/');
  await page.getByRole('link', { name: 'Weiter: Stiche und Teams' }).first().click();
  await expect(page).toHaveURL(/lessons\/tricks\/#after-/);
});

test('a reload keeps verdicts and hints, and a later day still shows what was solved or skipped', async ({ page }) => {
  await visit(page, '/de/lessons/tricks/');
  const [first, second, third] = await page.locator('[data-scenario]:visible').all();
  await answerAs('right', first, byMouse);
  await goOn(first, byMouse);
  await second.getByRole('button', { name: 'Überspringen' }).click();
  await third.getByRole('button', { name: 'Tipp' }).click();
  await page.reload();
  await expect(first.locator('[data-verdict=right]')).toHaveCount(1);
  await expect(third.locator('[data-hint]')).toHaveCount(1);
  await expect(first.getByRole('button', { name: 'Weiter' })).not.toBeFocused();
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(page.locator('[data-task-mark]')).toHaveText(['Gelöst', 'Übersprungen']);
});

test('hints come in steps, and neither they nor the verdict move the table', async ({ page }) => {
  await visit(page, '/de/lessons/schlag-und-trumpf/');
  const scenario = firstOfKind(page, 'WhichCardWins');
  const place = () => scenario.locator('[data-table]').evaluate((table) => [table.offsetTop, table.offsetHeight]);
  const before = await place();
  await scenario.getByRole('button', { name: 'Tipp' }).click();
  await expect(scenario.locator('[data-hint]')).toHaveCount(1);
  await expect(scenario.getByRole('button', { name: /, Trumpf/ })).toHaveCount(0);
  await scenario.getByRole('button', { name: 'Noch ein Tipp' }).click();
  await expect(scenario.getByRole('button', { name: /, Trumpf/ })).not.toHaveCount(0);
  await answerAs('wrong', scenario, byMouse);
  expect(await place()).toEqual(before);
});

test('the ranking explorer sorts the deck anew', async ({ page }) => {
  await visit(page, '/de/lessons/schlag-und-trumpf/');
  await page.getByRole('radio', { name: '9' }).check();
  await page.getByRole('radio', { name: 'Eichel' }).check();
  await expect(page.locator('[data-role=rechte] [data-card]')).toHaveAttribute('data-card', 'E9');
  await expect(page.locator('[data-role=linke] [data-card]')).toHaveCount(3);
});

test('a Tyrolean never sees prose for other rules, even before the page runs', async ({ page }) => {
  await storeRules(page, 'tirol');
  await page.route('**/_next/**/*.js', (route) => route.abort());
  await page.goto('/de/lessons/kritische/');
  await expect(page.locator('[data-if~=kritische]')).not.toHaveCount(0);
  await expect(page.locator('[data-if~=kritische] >> visible=true')).toHaveCount(0);
  await expect(page.locator('[data-not~=kritische] >> visible=true')).not.toHaveCount(0);
  await expect(page.locator('[data-scenario]:visible')).toHaveCount(0);
});

test('a task that the reader’s rules do not produce says so', async ({ page }) => {
  await storeRules(page, 'tirol');
  await visit(page, '/de/lessons/kritische/');
  await expect(page.locator('[data-scenario]:visible').first()).toContainText(
    'Bei euch gilt das nicht, anderswo schon',
  );
});

test('a failed worker gives no verdict, and a retry recovers', async ({ page }) => {
  await page.addInitScript(() => {
    const RealWorker = Worker;
    window.Worker = function (url, options) {
      return new RealWorker(window.workerWorks ? url : '/no-such-worker.js', options);
    };
  });
  await visit(page, '/de/lessons/ausschaffen/');
  const scenario = firstOfKind(page, 'ShouldYouRaise');
  await expect(scenario.getByRole('alert')).toContainText('Der Coach konnte nicht rechnen');
  await expect(optionIn(scenario, 'raise')).toBeDisabled();
  await page.evaluate(() => (window.workerWorks = true));
  await scenario.getByRole('button', { name: 'Nochmal rechnen' }).click();
  await answerAs('right', scenario, byMouse);
});

test('a bidding verdict opens into its reasons, down to a single deal', async ({ page }) => {
  await visit(page, '/de/lessons/annehmen-oder-aufgeben/');
  const scenario = firstOfKind(page, 'HoldOrGo');
  await answerAs('wrong', scenario, byMouse);
  await expect(scenario.locator('[data-verdict]')).toContainText('Solche Spiele gewinnt ihr');
  await expect(scenario.locator('[data-reasons] li').first()).toBeVisible();
  await scenario.getByText('Genauer hinschauen').click();
  await expect(scenario.getByRole('rowheader', { name: /Gewieft|Solide|Stur|Ängstlich|Bluffer/ })).toHaveCount(5);
  await scenario.getByText('100-mal ausspielen').click();
  await expect(scenario.getByRole('button', { name: /^Spiel \d+:/ })).toHaveCount(100);
  await scenario.getByRole('button', { name: /^Spiel 1:/ }).click();
  const onward = scenario.getByRole('button', { name: 'Nächste Karte' });
  while (await onward.isEnabled()) await onward.click();
  await expect(scenario.getByText(/(macht|machen) drei Stiche/)).toBeVisible();
});
