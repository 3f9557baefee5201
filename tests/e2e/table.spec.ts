import { seededRandom } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { TABLE_OPTIONS } from '@/lib/play/practice/options';
import { PRACTICE } from '@/lib/play/practice/record';
import { playPartie } from '../unit/play/practice/self-play';
import { byKeyboard, byMouse, byTouch, expect, store, storeRules, test, visit } from './fixtures';

const handOf = (page) => page.getByRole('group', { name: 'Deine Karten' }).getByRole('button');
const stepsOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('watten.practice')).data.games.flatMap((game) => game.steps));

/** Does the first thing that the table allows, and never gives up. A raise keeps the game short. */
async function act(page, press, mayRaise) {
  const before = (await stepsOf(page)).length;
  const choices = page.locator(
    `[data-step]:not([data-allowed=false], [data-step^=ask], [data-step=go]${mayRaise ? '' : ', [data-step=raise]'})`,
  );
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

const waitingOn = (page) =>
  page.locator('[data-ready=true], [data-outcome], [data-ready=false]:has([data-step=maschine])');

/** Plays until the game is over or the turns are used up. Gives the outcome, if there is one. */
async function play(page, press, turns = Infinity) {
  for (let turn = 0; ; turn++) {
    const outcome = await waitingOn(page).getAttribute('data-outcome');
    if (outcome || turn === turns) return outcome;
    expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBeLessThanOrEqual(0);
    // The bots may give up at a raise, which would end the game before its turns are used.
    await act(page, press, turns === Infinity);
  }
}

async function reloadInMidGame(page, press) {
  expect(await play(page, press, 2)).toBeNull();
  // The last trick may still be sliding to its winner.
  await expect(page.getByRole('group', { name: 'Der Stich' }).getByRole('img', { name: /sticht/ })).toHaveCount(0);
  const table = await page.getByRole('main').ariaSnapshot();
  await page.reload();
  await expect.poll(() => page.getByRole('main').ariaSnapshot()).toBe(table);
}

async function nextGame(page, press) {
  await press(page.getByRole('button', { name: 'Nächstes Spiel' }));
  await expect(page.locator('[data-outcome]')).toHaveCount(0);
}

test.use({ viewport: { width: 360, height: 640 } });

for (const [preset, press, reducedMotion] of [
  ['standard', byTouch, 'no-preference'],
  ['bayern', byKeyboard, 'reduce'],
  ['suedtirol-blind', byTouch, 'reduce'],
]) {
  test(`under ${preset} a Partie begins, outlasts a reload and goes on to its second game`, async ({ page }) => {
    // The bots take their seed from the time at which the Partie began.
    await page.clock.setFixedTime('2026-12-24T12:00Z');
    await page.emulateMedia({ reducedMotion });
    await storeRules(page, preset);
    await visit(page, '/de/table/');
    await page.getByRole('radio', { name: 'Anfänger' }).check();
    // Others might give up to the partner's raise before the reload.
    await page.getByRole('radio', { name: 'Stur' }).check();
    await page.getByText('Tempo und Stützräder').click();
    await page.getByRole('radio', { name: 'Schnell' }).check();
    for (const name of ['Vor teuren Karten warnen', 'Vor teuren Geboten warnen'])
      await page.getByRole('switch', { name }).uncheck();
    await page.getByRole('button', { name: 'Platz nehmen' }).click();
    await reloadInMidGame(page, press);
    expect(await play(page, press)).toBe('game');
    await nextGame(page, press);
    await expect(waitingOn(page)).toBeVisible();
  });
}

test('a stored Partie is played to its end', async ({ page }) => {
  const { wheels } = TABLE_OPTIONS.empty;
  await store(page, TABLE_OPTIONS, {
    ...TABLE_OPTIONS.empty,
    wheels: { ...wheels, warnCards: false, warnBids: false },
  });
  // Bots have played it up to the deal of its last game.
  const { record } = playPartie(PRESETS.standard, { strength: 'beginner', style: 'stubborn' }, seededRandom(3));
  await store(page, PRACTICE, { ...record, games: record.games.with(-1, { ...record.games.at(-1), steps: [] }) });
  await visit(page, '/de/table/');
  while ((await play(page, byTouch)) !== 'partie') await nextGame(page, byTouch);
  await expect(page.getByRole('heading', { name: /Partie gewonnen|Partie geht an/ })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Partie nachbesprechen' })).toBeVisible();
});

test('a hint shows the cards that it lights', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-24T12:00Z');
  const { wheels } = TABLE_OPTIONS.empty;
  await store(page, TABLE_OPTIONS, {
    ...TABLE_OPTIONS.empty,
    wheels: { ...wheels, hint: true, warnCards: false, warnBids: false },
  });
  await visit(page, '/de/table/');
  await page.getByRole('radio', { name: 'Anfänger' }).check();
  await page.getByRole('radio', { name: 'Stur' }).check();
  await page.getByRole('button', { name: 'Platz nehmen' }).click();
  expect(await play(page, byMouse, 2)).toBeNull();
  await page.getByRole('button', { name: 'Tipp' }).click();
  const hint = page.getByRole('dialog');
  await expect(hint.locator('[data-working]')).toHaveCount(0);
  await hint.getByText('Genauer hinschauen').last().scrollIntoViewIfNeeded();
  await expect(hint.getByRole('group', { name: 'Deine Karten' }).locator('[data-lit]').first()).toBeInViewport();
});
