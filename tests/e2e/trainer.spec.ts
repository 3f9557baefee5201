import { byKeyboard, byTouch, expect, test, visit } from './fixtures';
import { NEXT, guess } from './scenarios';

const puzzleOn = (page) => page.locator('[data-scenario]');
const idOf = (page) => puzzleOn(page).getAttribute('data-scenario');

/** Answers the puzzle on show and moves on; gives the verdict. */
async function play(page, press) {
  const id = await idOf(page);
  const verdict = await guess(puzzleOn(page), press);
  await press(page.getByRole('button', { name: NEXT }));
  await expect(page.locator(`[data-scenario="${id}"]`)).toHaveCount(0);
  return verdict;
}

async function playUntilMiss(page, press) {
  let run = 0;
  while ((await play(page, press)) === 'right') run++;
  return run;
}

async function open(page, press, name) {
  await visit(page, '/de/trainer/');
  await press(page.getByRole('main').getByRole('link', { name }).first());
}

for (const [input, press] of Object.entries({ touch: byTouch, keyboard: byKeyboard })) {
  test.describe(`by ${input}`, () => {
    for (const name of ['Gemischt', 'Nur Bieten', /^Annehmen oder aufgeben/]) {
      test(`${name} goes on from puzzle to puzzle and moves the rating`, async ({ page }) => {
        await open(page, press, name);
        await guess(puzzleOn(page), press);
        await expect(page.getByText(/Deine Wertung: [+-]\d+/)).toBeVisible();
        const id = await idOf(page);
        await press(page.getByRole('button', { name: NEXT }));
        await expect(puzzleOn(page)).not.toHaveAttribute('data-scenario', id);
      });
    }

    test('the puzzle of the day is one a day, and the same each time', async ({ page }) => {
      await page.clock.setFixedTime(new Date('2026-12-24T12:00'));
      await open(page, press, 'Aufgabe des Tages');
      const id = await idOf(page);
      await play(page, press);
      await expect(page.getByRole('heading', { name: 'Das war’s für heute' })).toBeVisible();
      await open(page, press, 'Aufgabe des Tages');
      await expect(puzzleOn(page)).toHaveAttribute('data-scenario', id);
      await expect(puzzleOn(page)).toContainText('Wiederholung');
    });

    test('a streak ends at the first miss, which is later due for review', async ({ page }) => {
      await open(page, press, 'Serie');
      const run = await playUntilMiss(page, press);
      await expect(page.getByRole('heading', { name: `${run} in Serie` })).toBeVisible();
      await page.clock.setFixedTime(Date.now() + 3_600_000);
      await open(page, press, /^Wiederholen Ein Fehler ist fällig/);
      await expect(puzzleOn(page)).toContainText('Wiederholung');
      await play(page, press);
      await expect(page.getByRole('heading', { name: 'Nichts mehr fällig' })).toBeVisible();
    });

    test('a sprint ends after three minutes', async ({ page }) => {
      await page.clock.install();
      await open(page, press, 'Drei-Minuten-Sprint');
      await press(page.getByRole('button', { name: 'Los geht’s' }));
      const run = (await guess(puzzleOn(page), press)) === 'right' ? 1 : 0;
      await page.clock.fastForward('03:01');
      await expect(page.getByRole('heading', { name: `Die Zeit ist um: ${run} richtig` })).toBeVisible();
    });
  });
}

test('reload and Back return to a puzzle, and it opens in the analysis page', async ({ page }) => {
  await visit(page, '/de/trainer/raise/');
  const first = await idOf(page);
  await page.reload();
  await expect(puzzleOn(page)).toHaveAttribute('data-scenario', first);
  await play(page, byTouch);
  await expect(puzzleOn(page)).toBeVisible();
  await page.goBack();
  await expect(puzzleOn(page)).toHaveAttribute('data-scenario', first);
  await guess(puzzleOn(page), byTouch);
  const sentence = /Solche Spiele gewinnt ihr [^.]+\./.exec(await page.locator('[data-verdict]').textContent())[0];
  await page.getByRole('link', { name: 'Analysieren' }).click();
  await expect(page.locator('section', { hasText: 'Und das Gebot?' })).toContainText(sentence);
});

test('hints and the verdict outlast a reload, and leave the puzzle unrated', async ({ page }) => {
  await visit(page, '/de/trainer/hold/');
  await expect(page.locator('[data-ready="true"]')).toBeVisible();
  await page.getByRole('button', { name: /Tipp/ }).click();
  await page.reload();
  const verdict = await guess(puzzleOn(page), byTouch);
  await page.getByRole('link', { name: 'Analysieren' }).click();
  await expect(page).toHaveURL(/analysis/);
  await page.goBack();
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', verdict);
  await expect(page.getByText('Gewertet wird nur der erste Versuch')).toBeVisible();
});

test('a reload gives a sprint neither time nor another puzzle', async ({ page }) => {
  await page.clock.install();
  await visit(page, '/de/trainer/sprint/');
  await page.getByRole('button', { name: 'Los geht’s' }).click();
  const id = await idOf(page);
  await page.clock.fastForward('01:01');
  await page.reload();
  await expect(puzzleOn(page)).toHaveAttribute('data-scenario', id);
  await expect(page.getByRole('timer')).toHaveText(/^1:/);
});

test('a damaged puzzle link says so', async ({ page }) => {
  await visit(page, '/de/trainer/puzzle/#1.12.abcdefghijkl');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('beschädigt');
});

test('the dashboard gives no verdict on thin data, and replays a miss', async ({ page }) => {
  await visit(page, '/de/trainer/trick/');
  await playUntilMiss(page, byTouch);
  await visit(page, '/de/trainer/dashboard/');
  await expect(page.getByText('Für ein Urteil fehlen noch 8')).toHaveCount(4);
  await page.getByRole('link', { name: 'Nachspielen' }).click();
  await expect(puzzleOn(page)).toContainText('Wiederholung');
});

test('a lesson deals fresh cards and ends with its drill', async ({ page }) => {
  await visit(page, '/de/lessons/schlag-und-trumpf/');
  await page.getByRole('button', { name: 'Noch eine, mit frischen Karten' }).click();
  await expect(page.locator('[data-fresh] :focus')).toHaveCount(1);
  expect(['right', 'wrong']).toContain(await guess(page.locator('[data-fresh]'), byTouch));
  await page.getByRole('link', { name: /^Weiterüben/ }).click();
  await expect(page).toHaveURL(/trainer\/trick\/#1\./);
});
