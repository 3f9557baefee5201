import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SETTINGS } from '@/lib/engine';
import { readHouseObject } from '@/lib/house/file';
import { PRESETS, PRESET_IDS } from '@/lib/house/settings/presets';
import { rulesSchema, settingsSchema } from '@/lib/storage/rules-schema';

const FOLDER = new URL('../../../content/presets/', import.meta.url);

test('every preset file is listed', () => {
  expect(readdirSync(FOLDER).toSorted()).toEqual(PRESET_IDS.map((id) => `${id}.json`).toSorted());
});

const leavesOf = (record, prefix = '') =>
  Object.entries(record).flatMap(([key, value]) =>
    value.constructor === Object ? leavesOf(value, `${key}.`) : [[prefix + key, value]],
  );

test.each(PRESET_IDS)('%s passes the schema and lists only what differs', (id) => {
  const file = JSON.parse(readFileSync(new URL(`${id}.json`, FOLDER), 'utf8'));
  expect(settingsSchema.parse(file)).toEqual(PRESETS[id]);
  for (const [key, value] of leavesOf(file)) expect(value, key).not.toEqual(SETTINGS[key].default);
});

// One cell a preset, in the order of PRESET_IDS; a dot repeats the cell before it.
test.each([
  ['deck', '33 32 33 . . . .'],
  ['kritische', 'HK,S7,E7 . - HK,S6,E7 - . .'],
  ['weli', 'schell . trumpf . schell . trumpf'],
  ['weliAsSchlag', 'true false true false true . .'],
  ['guter', 'false . . . true . .'],
  ['announce', 'open . . . . blind ladinisch'],
  ['target', '11 15 11 . 15 18 11'],
  ['follow.when', 'never rechte-first-trick trumpf-led . . . .'],
  ['follow.kritischRechte', 'false . . . . . .'],
  ['follow.who', 'all . . . . announcers .'],
  ['follow.mayKeep', '- . . kritisch,rechte - guter,rechte .'],
  ['follow.linkeAllowed', 'false . true . . . .'],
  ['follow.endsAfterKritisch', 'true . false . . . .'],
  ['bidding.from', 'announcement . . . . . .'],
  ['bidding.who', 'anyone . . . . . .'],
  ['bidding.max', 'none . . . . . .'],
  ['bidding.lastTrickLimit', 'false . true . . . false'],
  ['gespannt.within', '2 . . . . . .'],
  ['gespannt.effect', 'fixed hold-or-go none . hold-or-go . none'],
  ['gespannt.value', '3 . . . 4 . 3'],
  ['gespannt.minLead', '0 . . . 4 . 0'],
  ['gespannt.trailingMayBid', 'false . . . . . .'],
  ['gespannt.mayCounter', 'false . true . false . .'],
  ['schoenere', 'false . true . . . false'],
  ['schlagwechsel', 'false true . . . . false'],
  ['schlecken', 'false true false . . . .'],
  ['maschine', 'false true false . . . .'],
  ['streng', 'true . . . . . .'],
  ['deuten', 'allowed . . . one-look forbidden .'],
  ['schneiderDouble', 'false . true . . . .'],
])('%s: %s', (path, row) => {
  const cells = PRESET_IDS.map((id) => String(path.split('.').reduce((value, key) => value[key], PRESETS[id])) || '-');
  expect(cells.map((cell, index) => (cell === cells[index - 1] ? '.' : cell)).join(' ')).toBe(row);
});

test('house rules change only what they name', () => {
  const { set } = readHouseObject({ name: 'Almhütte', base: 'tirol', target: 18, gespannt: { within: 3 } });
  const { tirol } = PRESETS;
  expect(set.rules).toEqual({ ...tirol, target: 18, gespannt: { ...tirol.gespannt, within: 3 } });
});

test.each([
  { target: 4 },
  { target: 32 },
  { deck: 40 },
  { kritische: ['HK', 'S7', 'E7', 'L7', 'H7'] },
  { bidding: { max: 2 } },
  { gespannt: { within: 5 } },
  { gespannt: { withn: 3 } },
  { targt: 15 },
  { base: 'wien' },
])('the house rules %j are refused', (file) => expect(readHouseObject(file).problems).toHaveLength(1));

test('stored rules that contradict themselves are refused', () => {
  expect(rulesSchema.safeParse({ ...PRESETS.bayern, kritische: ['S6'] }).success).toBe(false);
});
