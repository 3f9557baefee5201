import { expect, it } from 'vitest';
import { createSpeaker } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';

const write = (names, text, locale = 'de') => createSpeaker(locale, {}, names).write(text);
const forms = (id) => ['nom', 'acc', 'dat', 'ein', 'keinen'].map((form) => `[${id}:${form}]`).join(', ');

it.each([
  ['rechte', 'der Haube', 'rechte', 'der Haube, den Haube, dem Haube, ein Haube, keinen Haube'],
  ['rechte', 'die Haube', 'rechte', 'die Haube, die Haube, der Haube, eine Haube, keine Haube'],
  ['rechte', 'Der  Rechte ', 'rechte', 'der Rechte, den Rechten, dem Rechten, ein Rechter, keinen Rechten'],
  ['rechte', 'Rechter', 'rechte', 'der Rechte, den Rechten, dem Rechten, ein Rechter, keinen Rechten'],
  [
    'rechte',
    'hauptschlag',
    'rechte',
    'der Hauptschlag, den Hauptschlag, dem Hauptschlag, ein Hauptschlag, keinen Hauptschlag',
  ],
  ['guter', 'Guate', 'guter', 'der Guate, den Guaten, dem Guaten, ein Guater, keinen Guaten'],
  ['maxi', 'der alte Bär', 'maxi', 'der alte Bär, den alten Bären, dem alten Bären, ein alter Bär, keinen alten Bären'],
  ['spitz', 'Soacher', 'spitz', 'der Soacher, den Soacher, dem Soacher, ein Soacher, keinen Soacher'],
  ['sau', 'Ass', 'HA', 'das Herz-Ass, das Herz-Ass, dem Herz-Ass, ein Herz-Ass, kein Herz-Ass'],
  ['laub', 'das Gras', 'LO', 'der Gras-Ober, den Gras-Ober, dem Gras-Ober, ein Gras-Ober, keinen Gras-Ober'],
  ['kritische', 'die Schönen', 'kritische', 'die Schönen, die Schönen, den Schönen, Schöne, keine Schönen'],
  ['kritische', 'die Schönen', 'kritisch', 'die Schöne, die Schöne, der Schönen, eine Schöne, keine Schöne'],
  ['kritische', 'Griechen', 'kritisch', 'der Grieche, den Griechen, dem Griechen, ein Grieche, keinen Griechen'],
  ['kritische', 'Kritten', 'kritische', 'die Kritten, die Kritten, den Kritten, Kritten, keine Kritten'],
  ['kritische', 'Kritten', 'kritisch', 'die Kritische, die Kritische, der Kritischen, eine Kritische, keine Kritische'],
  ['linke', 'Blinde', 'linken', 'die Blinden, die Blinden, den Blinden, Blinde, keine Blinden'],
  ['linke', 'der Linke', 'linke', 'der Linke, den Linken, dem Linken, ein Linker, keinen Linken'],
  ['linke', 'die Schläge', 'linken', 'die Schläge, die Schläge, den Schlägen, Schläge, keine Schläge'],
  ['linke', 'Schläge', 'linke', 'der Schlag, den Schlag, dem Schlag, ein Schlag, keinen Schlag'],
  ['linke', 'der Knecht', 'linken', 'die Linken, die Linken, den Linken, Linke, keine Linken'],
  ['weli', '  ', 'weli', 'der Weli, den Weli, dem Weli, ein Weli, keinen Weli'],
])('%s as "%s" declines [%s]', (key, name, id, expected) => {
  expect(write({ [key]: name }, forms(id))).toBe(expected);
});

it('drops the German article in English', () => {
  const names = { rechte: 'der Haube', sau: 'das Ass', kritische: 'die Schönen', gespannt: 'gestrichen' };
  expect(write(names, '[rechte:Nom], [A:ein], [kritische:nom], a [gespannt] team', 'en')).toBe(
    'The Haube, an Ass, the Schöne, a gestrichen team',
  );
});

const BAVARIAN = { ausschaffen: 'Bieten', annehmen: 'halten', aufgeben: 'gehen', gespannt: 'gestrichen' };

it.each([
  ['[Schaff lieber nicht aus].', 'Biete lieber nicht.'],
  ['[Nimm bei 3 an], [gib bei 4 auf].', 'Halte bei 3, geh bei 4.'],
  ['Sie [schaffen oft aus] und [geben nie auf].', 'Sie bieten oft und gehen nie.'],
  ['Wer [annimmt], braucht nicht [aufzugeben].', 'Wer hält, braucht nicht zu gehen.'],
  ['Wer [ausgeschafft] hat, hat nicht [aufgegeben].', 'Wer geboten hat, hat nicht aufgegeben.'],
  ['Ich [nehme an], ihr [nehmt an], er [nimmt\nan].', 'Ich halte, ihr haltet, er hält.'],
  ['[Gespannt]: ein [gespanntes] Team, die [Gespannten]', 'Gestrichen: ein gestrichenes Team, die Gestrichenen'],
])('conjugates "%s"', (text, expected) => expect(write(BAVARIAN, text)).toBe(expected));

it.each([
  'Der Coach nimmt an, dass niemand deutet.',
  'Wie sagt ihr zu „ausschaffen“?',
  '[Gib an], [gib], [bieten], [gespanntx]',
])('leaves "%s" alone', (text) => expect(write(BAVARIAN, text)).toBe(text));

it('uses an unknown verb only as an infinitive, and any other name only as a label', () => {
  const names = { ausschaffen: 'steigern', aufgeben: 'Weg!', gespannt: 'am Strich' };
  const { t, write } = createSpeaker('de', messagesFor('de'), names);
  expect(t('coach.verdict.stay')).toBe('Lieber nicht steigern.');
  expect(t('coach.action.go')).toBe('Weg!');
  expect(write('Wer [ausschafft], will nicht [aufgeben].')).toBe('Wer ausschafft, will nicht aufgeben.');
  expect(write('Ein [gespanntes] Team ist [gespannt].')).toBe('Ein gespanntes Team ist am Strich.');
});

it('never reads a club’s text again', () => {
  const name = '[HK:nom] {x} <b> $& [gespannt]';
  const { t } = createSpeaker('de', { text: '{name}: [rechte:nom], {list}' }, { ...BAVARIAN, rechte: `der ${name}` });
  expect(t('text', { name, list: [name, '[maxi] ([HK])'] })).toBe(
    `${name}: der ${name}, ${name} und Maxi (Herz-König)`,
  );
});
