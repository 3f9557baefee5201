import { expect, test } from 'vitest';
import { modeParagraphs } from '@/lib/house/mode-sentences';
import { PRESET_SETS } from '@/lib/house/rule-set';
import { allRowsOf } from '@/lib/house/sheet/rows';
import { sameRuleSet, setOfDraft } from '@/lib/house/stores/rule-sets';
import { READY_MODES, USUAL_MODE } from '@/lib/house/tournament-mode';
import { createSpeaker } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { read, said, setOf } from './file-examples';

const club = { ...PRESET_SETS.standard, tournament: READY_MODES.points };
const worded = (mode, locale, rules = {}) =>
  modeParagraphs(mode, { ...club.rules, target: 15, ...rules }).map(createSpeaker(locale, messagesFor(locale)).say);

test('a file names only what differs from the usual mode, in its own words', () =>
  expect(setOf('tournament:\n  win: 25\n  loss: Punkte\n  tie-breaks: Gegenpunkte, Differenz\n').tournament).toEqual({
    ...USUAL_MODE,
    win: 25,
    loss: 'points',
    tieBreaks: ['conceded', 'difference'],
  }));

test('a value out of range is refused with its line and key', () =>
  expect(said(read('name: A\ntournament:\n  rounds: 40\n').problems[0])).toMatch(/3.*tournament\.rounds.*12/));

test('a mode is part of the rule set', () => {
  expect(setOfDraft(club).tournament).toBe(club.tournament);
  expect(sameRuleSet(club, { ...club, tournament: USUAL_MODE })).toBe(false);
});

test('a sheet with a mode does not say that the most Partien win', () => {
  const saysSo = (set) => allRowsOf(set).some(({ line }) => line?.key === 'sheet.rule.evening');
  expect([PRESET_SETS.standard, club].map(saysSo)).toEqual([true, false]);
});

test('a mode says which counts, its bonus or the club’s rule', () =>
  expect(worded(READY_MODES.final, 'de', { schneiderDouble: true, zruckschneider: 3 })[1]).toMatch(
    /Ein Schneider zählt wie 2 gewonnene Partien\..*einen Sieg dazu\. Die Partie selbst zählt beim Preiswatten nur einfach/,
  ));

test('a mode is said in words', () => {
  expect(worded(READY_MODES.knockout, 'de')).toEqual([
    'Gespielt werden 4 Durchgänge mit je einer Partie. Die Gegner werden ausgelost.',
    'Vorn liegt, wer die höchste Wertung hat. Eine gewonnene Partie bringt 25, eine verlorene die erzielten Punkte. Punkte über dem Ziel der Partie zählen nicht.',
    'Bei Gleichstand liegt vorn, wer weniger Gegenpunkte hat. Steht es dann noch gleich, entscheidet das Los.',
    'Ein Freilos zählt wie eine gewonnene Partie, mit 8 Punkten für die Verlierer.',
    'Die besten 8 Paare spielen im K.-o.-System weiter. Die Gegner werden ausgelost. Platz 3 wird ausgespielt. In der Endrunde entscheidet jeweils eine Partie.',
  ]);
  expect(worded({ ...READY_MODES.final, playoffTarget: 5 }, 'en').join(' ')).toMatch(/one more win.*play-off to 5/);
});
