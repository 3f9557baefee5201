import { PRESET_SETS, RULES_LINK } from '@/lib/house/rule-set';
import { writeLink } from '@/lib/storage/link';
import { beginRules, openSheet } from './editing';
import { expect, storeRules, test, visit } from './fixtures';

/** The patterns of the cards that the page fetches from now on. */
function watchPatterns(page) {
  const fetched = new Set();
  page.on('request', (request) => {
    const [, pattern = 'tell', name] = /\/cards\/(?:(\w+)-)?(\w+)\.svg$/.exec(request.url()) ?? [];
    if (name && name !== 'logo') fetched.add(pattern);
  });
  return () => [...fetched];
}

const expectPattern = (scope, pattern) =>
  expect(scope.locator('[data-card] [data-picture]').first()).toHaveCSS('background-image', new RegExp(`/${pattern}-`));

test('lesson 1 teaches the region’s pattern before the page runs, and switches to another @patterns', async ({
  page,
}) => {
  await storeRules(page, 'bayern');
  const main = page.getByRole('main');
  await page.route(/\.js$/, (route) => route.abort());
  await page.goto('/de/lessons/cards/');
  await expectPattern(main, 'bavarian');
  await expect(page.getByText('wirklich eine Wildsau')).toBeVisible();
  await expect(page.getByText('hoch zu Ross')).toBeHidden();

  await page.unrouteAll();
  await visit(page, '/de/lessons/cards/');
  await page.getByRole('radio', { name: /^Salzburger/ }).check();
  await expectPattern(main, 'salzburg');
  await expect(page.getByText('bei seinen Füßen')).toBeVisible();
});

test('the menu’s switch lasts, fetches no other pattern and shows a Salzburg Unter whole @patterns', async ({
  page,
}) => {
  await storeRules(page, 'bayern');
  const fetched = watchPatterns(page);
  await visit(page, '/de/referee/');
  await expect.poll(fetched).toEqual(['bavarian']);
  await page.getByRole('button', { name: 'Menü' }).click();
  await page.getByRole('radio', { name: 'Salzburger' }).check();

  await visit(page, '/de/referee/');
  await expect.poll(fetched).toEqual(['bavarian', 'salzburg']);
  const { width, height } = await page.getByRole('button', { name: 'Herz-Unter' }).boundingBox();
  expect(height / width).toBeCloseTo(320 / 180, 1);
});

test('a club names its pattern in the editor, and its sheet says and shows it @patterns', async ({ page }) => {
  await beginRules(page, 'Bergwirt', 'tirol');
  await page.getByRole('radio', { name: /^Bayerisch/ }).check();
  const sheet = await openSheet(page);
  await expect(sheet).toContainText('Gespielt wird mit bayerischen Karten.');
  await page.emulateMedia({ media: 'print' });
  await expectPattern(sheet, 'bavarian');
  await expect(sheet.locator('[data-picture]').first()).toHaveCSS('print-color-adjust', 'exact');
});

test('an embed fetches the club’s pattern and not the visitor’s @patterns', async ({ page }) => {
  await storeRules(page, 'bayern');
  const fetched = watchPatterns(page);
  await visit(page, `/de/embed/sheet/#${writeLink(RULES_LINK, { ...PRESET_SETS.tirol, pattern: 'salzburg' })}`);
  await expectPattern(page.getByRole('article'), 'salzburg');
  await expect.poll(fetched).toEqual(['salzburg']);
});
