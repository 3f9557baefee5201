import { answersTo } from './answers';
import { byKeyboard, byTouch, expect, test, visit } from './fixtures';
import { answerAs, goOn, handIn } from './scenarios';

const NOON = Date.parse('2026-12-24T12:00Z');

test.use({ hasFullCoach: true });

const puzzleOn = (page) => page.locator('[data-scenario]');
const idOf = (page) => puzzleOn(page).getAttribute('data-scenario');

/** Answers the puzzle on show, 'right' or 'wrong', and moves on. */
async function play(verdict, page, press) {
  const id = await idOf(page);
  await answerAs(verdict, puzzleOn(page), press);
  await goOn(page, press);
  await expect(page.locator(`[data-scenario="${id}"]`)).toHaveCount(0);
}

async function open(page, press, name) {
  await visit(page, '/de/trainer/');
  await press(page.getByRole('main').getByRole('link', { name }).first());
}

for (const [name, press, verdict, change] of [
  ['Gemischt', byKeyboard, 'right', /Deine Wertung steigt\sum\s\d+/],
  ['Nur Bieten', byTouch, 'wrong', /Deine Wertung sinkt\sum\s\d+/],
  [/^Annehmen oder aufgeben/, byKeyboard, 'right', /Deine Wertung steigt\sum\s\d+/],
]) {
  test(`${name} moves the rating after a ${verdict} answer, and goes on`, async ({ page }) => {
    await open(page, press, name);
    await answerAs(verdict, puzzleOn(page), press);
    await expect(page.getByText(change)).toBeVisible();
    const id = await idOf(page);
    await goOn(page, press);
    await expect(puzzleOn(page)).not.toHaveAttribute('data-scenario', id);
  });
}

test('the puzzle of the day is one a day, and the same each time', async ({ page }) => {
  await page.clock.setFixedTime(NOON);
  await open(page, byTouch, 'Aufgabe des Tages');
  const id = await idOf(page);
  await play('right', page, byTouch);
  await expect(page.getByRole('heading', { name: 'Das war’s für heute' })).toBeVisible();
  await open(page, byTouch, 'Aufgabe des Tages');
  await expect(puzzleOn(page)).toHaveAttribute('data-scenario', id);
  await expect(puzzleOn(page)).toContainText('Wiederholung');
});

test('a streak ends at the first miss, which is later due for review', async ({ page }) => {
  await page.clock.setFixedTime(NOON);
  await open(page, byKeyboard, 'Serie');
  for (const verdict of ['right', 'wrong']) await play(verdict, page, byKeyboard);
  await expect(page.getByRole('heading', { name: '1 in Serie' })).toBeVisible();
  await page.clock.setFixedTime(NOON + 3_600_000);
  await open(page, byKeyboard, /^Wiederholen Ein Fehler kommt wieder dran/);
  await expect(puzzleOn(page)).toContainText('Wiederholung');
  await play('right', page, byKeyboard);
  await expect(page.getByRole('heading', { name: 'Nichts mehr fällig' })).toBeVisible();
});

test('a sprint moves on by itself, and ends after three minutes', async ({ page }) => {
  await page.clock.install({ time: NOON });
  await open(page, byTouch, 'Drei-Minuten-Sprint');
  await page.getByRole('button', { name: 'Los geht’s' }).tap();
  const id = await idOf(page);
  await handIn(puzzleOn(page), (await answersTo(puzzleOn(page))).right, byTouch);
  await expect(puzzleOn(page)).not.toHaveAttribute('data-scenario', id);
  await page.clock.fastForward('03:01');
  await expect(page.getByRole('heading', { name: 'Die Zeit ist um: 1 richtig' })).toBeVisible();
});

test('reload and Back return to a puzzle, and it opens in the analysis page', async ({ page }) => {
  await visit(page, '/de/trainer/raise/');
  const first = await idOf(page);
  await page.reload();
  await expect(puzzleOn(page)).toHaveAttribute('data-scenario', first);
  await play('right', page, byTouch);
  await expect(puzzleOn(page)).toBeVisible();
  await page.goBack();
  await expect(puzzleOn(page)).toHaveAttribute('data-scenario', first);
  await answerAs('right', puzzleOn(page), byTouch);
  const sentence = /Solche Spiele gewinnt ihr [^.]+\./.exec(await page.locator('[data-verdict]').textContent())[0];
  await page.getByRole('link', { name: 'Analysieren' }).click();
  await expect(page.locator('section', { hasText: 'Und das Gebot?' })).toContainText(sentence);
});

test('hints and the verdict outlast a reload, and leave the puzzle unrated', async ({ page }) => {
  await visit(page, '/de/trainer/hold/');
  await expect(page.locator('[data-ready="true"]')).toBeVisible();
  await page.getByRole('button', { name: /Tipp/ }).click();
  await page.reload();
  await answerAs('wrong', puzzleOn(page), byTouch);
  await page.getByRole('link', { name: 'Analysieren' }).click();
  await expect(page).toHaveURL(/analysis/);
  await page.goBack();
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'wrong');
  await expect(page.getByText('Gewertet wird nur der erste Versuch')).toBeVisible();
});

test('a reload gives a sprint neither time nor another puzzle', async ({ page }) => {
  await page.clock.setFixedTime(NOON);
  await visit(page, '/de/trainer/sprint/');
  await page.getByRole('button', { name: 'Los geht’s' }).click();
  const id = await idOf(page);
  await page.clock.setFixedTime(NOON + 61_000);
  await page.reload();
  await expect(puzzleOn(page)).toHaveAttribute('data-scenario', id);
  await expect(page.getByRole('timer')).toHaveText('1:59');
});

test('a damaged puzzle link says so', async ({ page }) => {
  await visit(page, '/de/trainer/puzzle/#1.12.abcdefghijkl');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('beschädigt');
});

test('the dashboard gives no verdict on thin data, and replays a miss', async ({ page }) => {
  await visit(page, '/de/trainer/trick/');
  await play('wrong', page, byTouch);
  await visit(page, '/de/trainer/dashboard/');
  await expect(page.getByText('Für ein Urteil fehlen noch 8')).toHaveCount(4);
  await page.getByRole('link', { name: 'Nachspielen' }).click();
  await expect(puzzleOn(page)).toContainText('Wiederholung');
});

test('a lesson deals fresh cards and ends with its drill', async ({ page }) => {
  await visit(page, '/de/lessons/schlag-und-trumpf/');
  await page.getByRole('button', { name: 'Noch eine, mit frischen Karten' }).click();
  await expect(page.locator('[data-fresh] :focus')).toHaveCount(1);
  await answerAs('right', page.locator('[data-fresh] [data-scenario]'), byTouch);
  await page.getByRole('link', { name: /^Weiterüben/ }).click();
  await expect(page).toHaveURL(/trainer\/trick\/#1\./);
});
