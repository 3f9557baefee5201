import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { drawPartners, enter, leave } from '@/lib/tournament/entry';
import { readEntryList, textOfListFile } from '@/lib/tournament/entry-list';
import { LIMITS } from '@/lib/tournament/tournament';
import { causeOf, deskWith } from './evenings';

describe('entering', () => {
  test('gives the next start number, also after one that was asked for', () => {
    const { pairs } = enter(deskWith(2).now, [{ names: [' Anna  Moser ', 'Toni'] }, { number: 7, names: ['A', 'B'] }]);
    expect(pairs).toEqual([
      { number: 8, players: ['Anna Moser', 'Toni'] },
      { number: 7, players: ['A', 'B'] },
    ]);
  });

  test.each([
    ['no-name', { names: [' ', ''] }],
    ['name-too-long', { names: ['a'.repeat(81), 'b'] }],
    ['entered-twice', { names: ['resi 0-0', 'Sepp 0-0'] }],
    ['number-taken', { number: 2, names: ['A', 'B'] }],
    ['two-names', { names: ['Wirt', ''], filler: true }],
    ['no-number', { number: NaN, names: ['A', 'B'] }],
  ])('refuses: %s', (cause, signup) => expect(causeOf(() => enter(deskWith(2).now, [signup]))).toBe(cause));

  test('stops at the limit', () => expect(causeOf(() => deskWith(LIMITS.pairs).add(1))).toBe('too-many'));

  test('draws single players a partner, and leaves the odd one waiting', () => {
    const desk = deskWith(1);
    desk.do(
      enter(
        desk.now,
        [...'ABCDE'].map((name) => ({ names: [name, ''] })),
      ),
    );
    const { pairs, singles } = desk.do(drawPartners(desk.now)).now;
    expect([pairs.length, singles.length]).toEqual([3, 1]);
    expect([...pairs.slice(1).flatMap(({ players }) => players), ...singles].sort()).toEqual([...'ABCDE']);
  });

  test('removes a pair until it is drawn, and withdraws it after', () =>
    expect([deskWith(2), deskWith(2).draw()].map(({ now }) => leave(now, 1).did)).toEqual(['remove', 'withdraw']));
});

describe('a list', () => {
  const read = (text, desk = deskWith(0)) => readEntryList(desk.now, text);
  const shown = (text) => read(text).signups.map(({ number = '-', names }) => `${number} ${names.join('+')}`);

  test('is read as German Excel saves it', () => {
    const text =
      'Preiswatten 2026;;;\r\n;;;\r\nNr.;Spieler 1;Spieler 2;Ort\r\n1;Jörg Müller;"Weiß; Käthe";Völs\r\n;;;\r\n2;Sepp Öttl;;\r\n3;;;\r\nSumme;3;;\r\n';
    expect(read(textOfListFile(Buffer.from(text, 'latin1')))).toEqual({
      signups: [
        { number: 1, names: ['Jörg Müller', 'Weiß; Käthe'] },
        { number: 2, names: ['Sepp Öttl'] },
      ],
      skipped: ['Preiswatten 2026', 'Summe · 3'],
      known: [],
    });
  });

  test.each([
    ['Anna\tBert\nCilli\t\nDora\tEmil', ['- Anna+Bert', '- Cilli', '- Dora+Emil']],
    ['Moser, Anna;Egger, Bert', ['- Moser, Anna+Egger, Bert']],
    ['Herbstturnier\n4,Anna,Bert,10\n5,Cilli,Dora,10', ['4 Anna+Bert', '5 Cilli+Dora']],
    ['1. Anna / Bert\n2. Cilli und Dora\nEva-Maria', ['1 Anna+Bert', '2 Cilli+Dora', '- Eva-Maria']],
    ['Preiswatten;Gasthof Post;14.11.2026\n1;Anna;Bert\n2;Cilli;Dora', ['1 Anna+Bert', '2 Cilli+Dora']],
    ['Anna / Bert (Wattens)\nSepp Wattenberger', ['- Anna+Bert (Wattens)', '- Sepp Wattenberger']],
    ['Team;Player 1;Player 2;No.\nAsse;Anna;Bert;9', ['9 Anna+Bert']],
    ['Vorname;Name;Vorname;Name\nAnna;Moser;Bert;Egger', ['- Anna Moser+Bert Egger']],
    ['Vorname 1;Vorname 2;Nachname 1;Nachname 2\nAnna;Bert;Moser;Egger', ['- Anna Moser+Bert Egger']],
  ])('%j', (text, signups) => expect(shown(text)).toEqual(signups));

  test('read again brings only what is new', () => {
    const desk = deskWith(0);
    desk.do(enter(desk.now, read('A;B\nC\nD').signups)).do(drawPartners(desk.now));
    expect(read('B;A\nC\nE;F', desk)).toMatchObject({ signups: [{ names: ['E', 'F'] }], known: ['B / A', 'C'] });
  });

  test.each([
    ['list-empty', ';;\n1;2'],
    ['list-quote', 'A;B\n"C;D\nE;F'],
    ['list-number', 'Nr;Name;Partner\n1a;A;B'],
    ['list-three-names', 'A / B / C'],
  ])('is refused: %s', (cause, text) => expect(causeOf(() => read(text))).toBe(cause));

  test('in Excel’s own format is refused', () =>
    expect(
      causeOf(() =>
        textOfListFile(zipSync({ 'xl/workbook.xml': strToU8('<workbook/>'.repeat(99)) }, { mtime: '2026-01-01' })),
      ),
    ).toBe('list-not-text'));
});
