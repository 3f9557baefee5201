import { expect, it } from 'vitest';
import { checkRules, rankingOf, signsFor } from '@/lib/engine';
import { gestureIn } from '@/lib/house/signs/gestures';
import { PRESETS } from '@/lib/house/settings/presets';
import { signCodeOf, signsToGive } from '@/lib/house/signs/signals';

const { standard } = PRESETS;
const club = (signals, names = {}) => ({ names, signals: signals.map(([sign, means]) => ({ sign, means })) });
const gestures = ({ signs }) => Object.fromEntries(signs.map(({ means, gesture }) => [means, gesture]));

it.each([
  ['Kussmund', 'kiss'],
  ['Mit dem rechten Auge zwinkern', 'wink-right'],
  ['left wink', 'wink-left'],
  ['Linke Schulter heben', 'shoulder-left'],
  ['Nase rümpfen', 'nose'],
  ['Faust machen', 'fist'],
  ['Mit dem kleinen Finger tippen', 'little'],
  ['Zwinkern', null],
  ['Zweimal rechts zwinkern', null],
  ['An die Nase fassen', null],
  ['Rechts winken', null],
  ['', null],
])('reads "%s" as %s', (text, gesture) => expect(gestureIn(text)).toBe(gesture));

it('gives the common signs, the Linke’s once for each', () => {
  const ranking = rankingOf(standard, { schlag: 'O', trumpf: 'L' });
  const given = signsToGive(signCodeOf(standard), ranking, signsFor(ranking, ['HO', 'E7', 'LO', 'SO', 'HK']));
  expect(given.map(({ gesture }) => gesture).join(' ')).toBe(
    'kiss wink-left shoulder-right shoulder-left shoulder-left',
  );
});

it('gives the trumps’ signs after the others, and one sign only for a trump that is a top card', () => {
  const ranking = rankingOf(standard, { schlag: 'O', trumpf: 'H' });
  const given = signsToGive(signCodeOf(standard), ranking, signsFor(ranking, ['H8', 'HA', 'H10', 'HO', 'HK']));
  expect(given.map(({ gesture }) => gesture).join(' ')).toBe('kiss shoulder-right fist little little');
});

it('takes a club’s sign for a trump', () => {
  const code = signCodeOf(standard, club([['Nase rümpfen', 'Trumpf-Sau']]));
  expect([gestures(code)['trumpf-A'], code.others]).toEqual(['nose', []]);
});

it('marks the signs that are no tradition, and keeps all of them apart', () => {
  const { signs } = signCodeOf(checkRules({ ...standard, guter: true, kritische: ['HK', 'S7', 'E7', 'L7'] }));
  expect(signs.filter(({ origin }) => origin === 'ours').map(({ means }) => means)).toEqual(['L7', 'guter']);
  expect(new Set(signs.map(({ gesture }) => gesture)).size).toBe(signs.length);
});

it('takes a club’s signs by its own names, and moves a common sign out of their way', () => {
  const signals = [
    ['Kussmund', 'den Chef'],
    ['Ans Ohr fassen', 'Schell-Siebener'],
    ['Links zwinkern', 'Ich gewinne allein'],
  ];
  const code = signCodeOf(standard, club(signals, { rechte: 'der Chef' }));
  expect(gestures(code)).toMatchObject({
    HK: 'tongue',
    S7: null,
    E7: 'cheeks',
    rechte: 'kiss',
    linke: 'shoulder-left',
  });
  expect(code.signs[1]).toMatchObject({ text: 'Ans Ohr fassen', origin: 'club' });
  expect(code.others).toEqual([{ sign: 'Links zwinkern', means: 'Ich gewinne allein' }]);
});
