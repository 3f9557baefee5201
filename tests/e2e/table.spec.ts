import { byKeyboard, byTouch, chooseRegion, expect, test, visit } from './fixtures';

const handOf = (page) => page.getByRole('group', { name: 'Deine Karten' }).getByRole('button');
const stepsOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('watten.practice')).data.games.flatMap((game) => game.steps));

async function sitDown(page, region, switches = {}) {
  await chooseRegion(page, region);
  await visit(page, '/de/table/');
  await page.getByRole('radio', { name: 'Anfänger' }).check();
  await page.getByText('Tempo und Stützräder').click();
  await page.getByRole('radio', { name: 'Schnell' }).check();
  for (const [name, on] of Object.entries(switches)) await page.getByRole('switch', { name }).setChecked(on);
  await page.getByRole('button', { name: 'Platz nehmen' }).click();
}

/** Does the first thing that the table allows, and raises when it can, to keep the Partie short. */
async function act(page, press) {
  const before = (await stepsOf(page)).length;
  const choices = page.locator('[data-step]:not([data-allowed=false]):not([data-step^=ask]):not([data-step=go])');
  for (const target of [...(await choices.all()).slice(0, 1), ...(await handOf(page).all())]) {
    await press(target);
    // A card that may not be played names its rule, and the next is tried.
    await expect
      .poll(async () => (await stepsOf(page)).length > before || (await page.locator('[data-refusal]').isVisible()))
      .toBe(true);
    if ((await stepsOf(page)).length > before) return;
  }
  throw new Error('The table allows nothing');
}

const NO_WARNINGS = { 'Vor teuren Karten warnen': false, 'Vor teuren Geboten warnen': false };

for (const [region, press] of [
  ['Weiß ich nicht', byTouch],
  ['Bayern', byKeyboard],
  ['Südtirol, blind', byTouch],
]) {
  test(`a whole Partie with a reload in mid-game: ${region} @table`, async ({ page }) => {
    test.setTimeout(900_000);
    await page.setViewportSize({ width: 360, height: 640 });
    await sitDown(page, region, NO_WARNINGS);
    const waiting = page.locator('[data-ready=true], [data-outcome], [data-ready=false]:has([data-step=maschine])');
    for (let turn = 0, outcome; (outcome = await waiting.getAttribute('data-outcome')) !== 'partie'; turn++) {
      if (outcome) {
        await press(page.getByRole('button', { name: 'Nächstes Spiel' }));
        await expect(page.locator('[data-outcome]')).toHaveCount(0);
        continue;
      }
      expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBeLessThanOrEqual(0);
      if (turn === 3) {
        // The last trick may still be sliding to its winner.
        await expect(page.getByRole('group', { name: 'Der Stich' }).getByRole('img', { name: /sticht/ })).toHaveCount(
          0,
        );
        const table = await page.getByRole('main').ariaSnapshot();
        await page.reload();
        await expect.poll(() => page.getByRole('main').ariaSnapshot()).toBe(table);
      }
      await act(page, press);
    }
    await expect(page.getByRole('heading', { name: /Partie gewonnen|Partie geht an/ })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Partie nachbesprechen' })).toBeVisible();
  });
}
