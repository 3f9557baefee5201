import { byMouse, expect, test, visit } from './fixtures';
import { answerAs, firstOfKind } from './scenarios';

const CODE = '**/_next/static/chunks/*.js';
const retryIn = (part) => part.getByRole('alert').getByRole('button', { name: 'Nochmal versuchen' });

test('fresh cards that cannot be fetched leave the lesson standing, and come on a retry', async ({ page, context }) => {
  await visit(page, '/de/lessons/schlag-und-trumpf/');
  await context.setOffline(true);
  await page.getByRole('button', { name: 'Noch eine, mit frischen Karten' }).click();
  const fresh = page.locator('[data-fresh]');
  await expect(fresh.getByRole('alert')).toContainText('fehlt das Netz');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Schlag und Trumpf');
  await context.setOffline(false);
  await retryIn(fresh).click();
  await expect(fresh.locator('[data-ready=true]')).toBeVisible();
});

test('a closer look that cannot be fetched leaves the verdict standing', async ({ page, context }) => {
  await visit(page, '/en/lessons/annehmen-oder-aufgeben/');
  const task = firstOfKind(page, 'HoldOrGo');
  await answerAs('right', task, byMouse);
  await context.setOffline(true);
  await task.locator('summary').click();
  await expect(task.getByRole('alert')).toContainText('could not be loaded');
  await expect(task.locator('[data-verdict=right]')).toBeVisible();
  await context.setOffline(false);
  await task.getByRole('alert').getByRole('button').click();
  await expect(task.getByRole('table').first()).toContainText('%');
});

test('a coach whose code breaks off says so, and answers on a retry', async ({ page, context }) => {
  // The worker's first file arrives, and those that it asks for do not.
  await context.route(CODE, async (route) =>
    (await (await route.fetch()).text()).includes('progressOf:') ? route.abort() : route.continue(),
  );
  await visit(page, '/de/lessons/annehmen-oder-aufgeben/');
  const task = firstOfKind(page, 'HoldOrGo');
  await expect(task.getByRole('alert')).toContainText('Der Coach konnte nicht rechnen');
  await context.unroute(CODE);
  await task.getByRole('button', { name: 'Nochmal rechnen' }).click();
  await answerAs('right', task, byMouse);
});

test('a job whose code cannot be fetched says so, and runs on a retry', async ({ page, context }) => {
  // The worker names the job too, but only there does it report its progress.
  await context.route(CODE, async (route) => {
    const code = await (await route.fetch()).text();
    return code.includes('"chartOf"') && !code.includes('progressOf:') ? route.abort() : route.continue();
  });
  await visit(page, '/de/trainer/chart/');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Der Coach konnte nicht rechnen');
  await context.unroute(CODE);
  await page.getByRole('button', { name: 'Nochmal rechnen' }).click();
  await expect(page.locator('table[aria-busy=false] [data-action]').first()).toBeVisible();
});
