import { RULES_LINK } from '@/lib/house/rule-set';
import { writeLink } from '@/lib/storage/link';
import { SHEETS } from '../unit/house/sheet/examples';
import { byTouch, expect, test, visit } from './fixtures';
import { answerAs, tasksOn } from './scenarios';

const title = (page) => page.getByRole('heading', { level: 1 });
const onward = (page) => page.getByRole('link', { name: /^Weiter: / }).first();
const steps = (page) => page.getByRole('list', { name: 'Die Schritte' });

test('a Bavarian stays on the path from the start page to the crib card @patterns', async ({ page }) => {
  await visit(page, '/de/');
  const signpost = page.getByRole('link', { name: /^Am Freitag wird gespielt/ });
  await expect(signpost).toBeInViewport({ ratio: 1 });
  await signpost.tap();
  await expect(title(page)).toHaveText('Am Freitag wird gespielt?');
  await page.getByRole('button', { name: /^Bayern/ }).tap();
  await expect(page.getByText(/in \d+\sSchritten und etwa \d+ Minuten/)).toBeInViewport();
  await expect(steps(page)).not.toContainText('Weli');

  await steps(page)
    .getByRole('link', { name: /Kritischen/ })
    .tap();
  await expect(page.getByText(/Schritt 4 von/)).toBeVisible();
  await page.reload();
  await onward(page).tap();
  await expect(title(page)).toHaveText('Trumpf zugeben');
  await answerAs('right', tasksOn(page).first(), byTouch);

  await page.getByRole('banner').locator('a[href="/de/"]').tap();
  await expect(onward(page)).toHaveAttribute('href', /lessons\/zugeben\/\?friday#after-/);
  await visit(page, '/de/lessons/friday-test/?friday');
  await page.getByRole('link', { name: 'Zur Spickkarte' }).tap();
  await expect(page.locator('[data-rung=kritisch] [data-card]')).toHaveCount(3);
  await expect(page.locator('main [data-pattern]')).toHaveAttribute('data-pattern', 'bavarian');
});

test('a club’s sheet leads a new member to the path under its rules, cards and words @patterns', async ({ page }) => {
  const club = {
    ...SHEETS.B,
    pattern: 'salzburg',
    names: { ...SHEETS.B.names, gespannt: 'gestrichen', laub: 'Blatt' },
  };
  await visit(page, `/de/rules/sheet/#${writeLink(RULES_LINK, club)}`);
  await page.getByRole('link', { name: /^Neu am Tisch/ }).tap();
  await expect(steps(page)).toContainText('Gestrichen');
  await expect(page.getByRole('main')).toContainText(club.name);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);

  await page.getByRole('button', { name: 'Los geht’s' }).tap();
  await expect(page.getByText(/Schritt 1 von/)).toBeVisible();
  await expect(page.getByRole('link', { name: `Deine Regeln: ${club.name}` })).toBeVisible();
  await expect(page.getByRole('article')).toContainText('Blatt-Neuner');
  await expect(page.locator('html')).toHaveAttribute('data-pattern', 'salzburg');
});
