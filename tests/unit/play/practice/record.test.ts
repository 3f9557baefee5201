import { expect, it } from 'vitest';
import { seededRandom } from '@/lib/engine';
import { PRESETS, PRESET_IDS } from '@/lib/house/settings/presets';
import * as records from '@/lib/play/practice/record';
import { readLink, writeLink } from '@/lib/storage/link';
import { refusalOf } from '../../engine/examples';
import { playPartie } from './self-play';

const { PARTIE_LINK, PRACTICE, currentGameOf, gamesOf, newRecord, partieAfter, withNextGame, withStep } = records;
const BOT = { strength: 'beginner', style: 'solid' };
const played = (preset) => playPartie(PRESETS[preset], BOT, seededRandom(preset));

it.each(PRESET_IDS)('a Partie under %s comes back the same from its link and from the store', (preset) => {
  const { partie, record } = played(preset);
  const { data } = readLink(PARTIE_LINK, writeLink(PARTIE_LINK, record));
  expect(data).toEqual(record);
  expect(PRACTICE.schema.parse(JSON.parse(JSON.stringify(record)))).toEqual(record);
  expect(partieAfter(currentGameOf(data))).toEqual(partie);
});

it('starts with the player as Vorhand, and moves the deal to the left', () => {
  expect(currentGameOf(newRecord(PRESETS.standard, BOT, 0, seededRandom(1))).seat).toBe(0);
  const seats = gamesOf(played('suedtirol-blind').record).map(({ seat }) => seat);
  expect(seats.slice(0, 4)).toEqual([0, 3, 2, 1]);
});

it('refuses a record that breaks a rule, with the cause', () => {
  const random = seededRandom(1);
  const fresh = newRecord(PRESETS.standard, BOT, 0, random);
  for (const [record, code] of [
    [withStep(fresh, 'HK'), 'step-not-now'],
    [withNextGame(withStep(fresh, 'cut:5'), random), 'game-not-over'],
    [withNextGame(played('standard').record, random), 'partie-over'],
  ]) {
    expect(refusalOf(() => gamesOf(record))).toBe(code);
    expect(PRACTICE.schema.safeParse(record).success).toBe(false);
  }
});
