import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { button } from './reader';

const stored = (reader, key) => reader.run('return JSON.parse(localStorage.getItem(arguments[0]))?.data', key);

async function lesson(reader) {
  await reader.visit('de/lessons/annehmen-oder-aufgeben/');
  await reader.tap('#two-tricks-down [data-option=go]');
  await reader.find('#two-tricks-down [data-verdict=right]');
  await reader.tap('#two-tricks-down summary');
  await reader.reads('#two-tricks-down table', /%/);
  assert.equal((await stored(reader, 'watten.progress')).tasks['two-tricks-down'], 'first-try');
}

async function menu(reader) {
  await reader.visit('de/');
  await reader.tap('button[aria-label=Menü]');
  await reader.tap('dialog a[href$="/glossary/"]');
  await reader.find('input[type=search]');
  assert.equal((await reader.all('dialog')).length, 0);
}

async function puzzle(reader) {
  await reader.visit('de/trainer/hold/');
  const id = await (await reader.find('[data-scenario]')).getAttribute('data-scenario');
  await reader.visit();
  await reader.tap(`[data-scenario="${id}"] [data-option=hold]`);
  await reader.reads('main', /Deine Wertung (steigt|sinkt)\sum\s\d+/);
}

async function game(reader) {
  await reader.visit('de/table/');
  await reader.tap(button('Platz nehmen'));
  const moves = [
    '[data-ready=true] [data-step]:not([data-step=raise], [data-step=go], [data-step^=ask])',
    '[data-ready=true] button[data-card]',
  ];
  for (let turn = 0; (await reader.all('[data-outcome]')).length === 0; turn++) {
    assert(turn < 40, 'The game does not end');
    if (turn <= 2) await reader.picture('table');
    await reader.until('a move', async () => {
      const [closing] = await reader.all('dialog button:last-of-type');
      const offered = (await Promise.all(moves.map(reader.all))).flat();
      return (await reader.all('[data-outcome]')).length > 0 || reader.press(closing ?? offered[0]);
    });
  }
  await reader.tap('a[href*="/review/"]');
  await reader.find('[data-chart]');
}

async function backup(reader, folder) {
  const pick = async (file) => (await reader.find('input[type=file]')).sendKeys(resolve(file));
  await reader.visit('de/data/');
  await pick('tests/fixtures/formats/backup-1.json');
  await reader.reads('main', /Eingelesen/);
  const before = await stored(reader, 'watten.tafel');
  // The drivers share no way to receive a download, so the file is taken as it is handed to the browser.
  await reader.run(`const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => (blob.text().then((text) => (window.saved = text)), create(blob));`);
  await reader.tap(button('Datei speichern'));
  const file = join(folder, 'backup.json');
  writeFileSync(file, await reader.until('the file', () => reader.run('return window.saved')));

  await reader.tap(button('Löschen …'));
  await reader.tap(button('Ja, alles löschen'));
  await reader.until('the reset', async () => !(await stored(reader, 'watten.tafel')));
  await pick(file);
  await reader.reads('main', /Eingelesen/);
  assert.deepEqual(await stored(reader, 'watten.tafel'), before);
  assert.equal((await stored(reader, 'watten.progress')).tasks['two-tricks-down'], 'first-try');
}

/** What shows that a page has run, for those that no other journey reaches. */
const PAGES = {
  tafel: '[data-evening]',
  referee: 'main button[aria-pressed]',
  analysis: 'main table',
  'rules/edit': 'main button',
  'rules/sheet': 'main svg',
  'rules/compare': 'main details',
  'trainer/dashboard': 'main h2',
};

async function pages(reader) {
  for (const [path, sign] of Object.entries(PAGES)) {
    await reader.visit(`de/${path}/`);
    await reader.find(sign);
    await reader.picture(path.replace('/', '-'));
    assert.equal((await reader.all('main [role=alert]')).length, 0, `${path} shows a failure`);
    assert(await reader.run('return document.documentElement.scrollWidth <= innerWidth'), `${path} is too wide`);
  }
}

/** In this order, on one profile: the backup holds what the others stored. */
export const JOURNEYS = { lesson, menu, puzzle, game, backup, pages };
