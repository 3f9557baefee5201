import fc from 'fast-check';
import jsQR from 'jsqr';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { encode } from 'uqr';
import { describe, expect, test } from 'vitest';
import { ClauseText } from '@/app/_house/sheet/ClauseText';
import { allRowsOf, cribRowsOf, penaltiesOf, penaltyLine, penaltySource } from '@/lib/house/sheet/rows';
import { ladderOf } from '@/lib/house/sheet/ladder';
import { LONGEST_QR_TEXT, LONGEST_SMALL_QR_TEXT, qrLinkOf } from '@/app/_house/sheet/qr-link';
import { isShortened, snippetOf } from '@/app/_house/sheet/sheet-link';
import { SETTING_KEYS, seededRandom } from '@/lib/engine';
import { applies } from '@/lib/house/settings/applies';
import { clausesOf } from '@/lib/house/clauses';
import { PRESETS, PRESET_IDS } from '@/lib/house/settings/presets';
import { LIMITS, PRESET_SETS, RULES_LINK } from '@/lib/house/rule-set';
import { settingLine } from '@/lib/house/settings/sentences';
import { readLink, writeLink } from '@/lib/storage/link';
import { LOCALES, createSpeaker } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { anyRules } from '../../engine/arbitraries';
import { SHEETS, setOf } from './examples';

const [de, en] = LOCALES.map((locale) => createSpeaker(locale, messagesFor(locale)));
const textOf = (entries, speaker = de) =>
  entries.map((entry) => entry.clause?.text ?? speaker.say(entry.line)).join('\n');
const replacing = (base, replaces) => setOf(base, {}, { clauses: [{ text: 'Eigene Regel', replaces }] });
const cardsOf = (set) => Object.fromEntries(ladderOf(set).rungs.map(({ role, cards }) => [role, cards.join(' ')]));

describe('sentences', () => {
  test('any rules give whole sentences and a picture with a Rechte', () => {
    fc.assert(
      fc.property(anyRules, (rules) => {
        const set = { ...PRESET_SETS.standard, rules };
        const lines = SETTING_KEYS.map((key) => ({ line: settingLine(rules, key) }));
        for (const speaker of [de, en])
          expect(textOf([...lines, ...allRowsOf(set)], speaker)).not.toMatch(/[[\]{}]|undefined|NaN/);
        expect(cardsOf(set).rechte).toMatch(/^\w+$/);
      }),
      { numRuns: 25, seed: 7 },
    );
  });

  test.each([
    ['tirol', 'maschine', false],
    ['bayern', 'maschine', true],
    ['bayern', 'weli', false],
    ['tirol-kritisch', 'weliAsSchlag', false],
    ['standard', 'follow.who', false],
    ['standard', 'gespannt.mayCounter', false],
    ['suedtirol', 'gespannt.mayCounter', true],
    ['tirol', 'gespannt.value', false],
  ])('under %s, %s applies: %s', (preset, key, expected) => expect(applies(PRESETS[preset], key)).toBe(expected));

  test.each([
    [
      'A',
      ['zuerst 13 Punkte', 'Ist ein Team gespannt, geht es um 3.', 'erst nach der Ansage auf'],
      /15 Punkte|verliert|nach der Ansage wählen/,
    ],
    [
      'C',
      ['mit 33 Karten', 'ohne Kritische', 'der kleinste Trumpf', 'zuerst 11 Punkte', 'um „Schönere“ bitten'],
      /Maxi/,
    ],
    [
      'D',
      ['zuerst 15 Punkte', 'ohne Obergrenze', 'und annimmt, spielt um 4', 'einmal in die Karten schauen'],
      /Vor der Ansage dürfen/,
    ],
  ])('sheet %s says what its club plays, and nothing against it', (id, says, never) => {
    const text = textOf(allRowsOf(SHEETS[id]));
    for (const part of says) expect(text).toContain(part);
    expect(text).not.toMatch(never);
  });

  test('a penalty names its points, its side and what follows', () => {
    expect(de.say(penaltyLine(SHEETS.E.penalties[0]))).toBe('Keine Strafpunkte. Es wird neu gegeben.');
    expect(en.say(penaltyLine({ points: 'stake', mode: 'deduct', then: 'next-dealer' }))).toBe(
      'The offending team loses what the game is worth, down to 0. The deal passes on.',
    );
  });
});

describe('a clause that replaces a setting', () => {
  test.each(SETTING_KEYS)('stands in for %s, on the crib card too', (key) => {
    const base = PRESET_IDS.find((id) => applies(PRESETS[id], key));
    const set = replacing(base, key);
    const about = (entries) => entries.filter(({ setting }) => setting === key);
    expect(textOf(about(allRowsOf(set)))).toBe('Eigene Regel');
    if (about(cribRowsOf(PRESET_SETS[base])).length > 0) expect(textOf(about(cribRowsOf(set)))).toBe('Eigene Regel');
  });

  test('rests while its setting cannot apply', () => {
    const clauses = [{ text: 'Nur der Abheber schleckt.', replaces: 'schlecken' }, { text: 'Der Wirt hat recht.' }];
    expect(textOf(allRowsOf(setOf('bayern', {}, { clauses })))).toContain('Nur der Abheber');
    const set = setOf('bayern', { kritische: [] }, { clauses });
    expect(textOf(allRowsOf(set))).not.toContain('Nur der Abheber');
    expect(clausesOf(set)).toEqual([{ text: 'Der Wirt hat recht.', number: 1 }]);
  });

  test('takes along what was worked out from that setting', () => {
    expect(textOf(allRowsOf(PRESET_SETS.ladinisch))).toContain('ab 9 Punkten');
    expect(textOf(allRowsOf(SHEETS.E))).not.toContain('ab 9');
    expect(textOf(allRowsOf(replacing('bayern', 'gespannt.effect')))).not.toContain('spielt um 3');
  });

  test('takes its cards out of the picture', () => {
    expect(cardsOf(PRESET_SETS.bayern)).toMatchObject({ kritisch: 'HK S7 E7', rechte: 'LO', linke: 'HO SO EO' });
    expect(cardsOf(replacing('bayern', 'kritische')).kritisch).toBe('');
    expect(cardsOf(PRESET_SETS.tirol).trumpf).toBe('LA LK LU L10 L9 L8 L7 S6');
    expect(cardsOf(replacing('tirol', 'weli')).trumpf).not.toContain('S6');
    expect(cardsOf(replacing('tirol', 'guter')).trumpf).not.toContain('LK');
  });
});

test('the club, the preset and the project are told apart', () => {
  const sources = Object.fromEntries(allRowsOf(SHEETS.A).map(({ setting, source }) => [setting, source]));
  expect(sources).toMatchObject({ target: 'club', deck: 'preset', 'gespannt.trailingMayBid': 'ours' });
});

test('a default penalty is the club’s only once the club changes it', () => {
  const [misdeal, look] = penaltiesOf(PRESET_SETS.bayern, de);
  const rows = [misdeal, { ...look, points: 3 }, { ...look, offence: 'Reden' }, SHEETS.A.penalties[0]];
  expect(rows.map(penaltySource)).toEqual(['preset', 'club', 'club', 'club']);
});

test.each(['bieten', 'erhöhen', 'schaffen'])('no sentence explains „%s“ by itself', (ausschaffen) => {
  const speaker = createSpeaker('de', messagesFor('de'), { ausschaffen, annehmen: 'halten', aufgeben: 'gehen' });
  const sentences = PRESET_IDS.flatMap((id) => textOf(allRowsOf(PRESET_SETS[id]), speaker).split(/[.\n]/));
  expect(sentences.filter((sentence) => /\b(bieten|erhöhen|schaffen|halten|gehen)\b.*\b\1\b/.test(sentence))).toEqual(
    [],
  );
});

describe('a club’s text', () => {
  const html = (text) => renderToStaticMarkup(createElement(ClauseText, { text })).replace(/ class="[^"]*"/, '');

  test('has bold words', () =>
    expect(html('**2*3** und **b\nc** [rechte:nom] **')).toBe(
      '<p><strong>2*3</strong> und <strong>b\nc</strong> [rechte:nom] **</p>',
    ));

  test.each([
    '<b>x</b>',
    '![x](https://example.org/x.png)',
    '[x](https://example.org)',
    '{1+1}',
    '[x]: y',
    '> x',
    '# x',
    '4*5 Cent, sonst 4*10 Cent',
    '3. Mai: Turnier\n17. Juni: Fest',
    '- 1 Punkt',
    'Geber*innen und _Gäste_',
    '`a` \\* &amp;',
    'Hotel *** oder ***',
    '2 ** 3 ** 4',
  ])('keeps %j as typed', (text) => expect(html(text)).toBe(renderToStaticMarkup(createElement('p', null, text))));

  test('may open bold any number of times without closing it', () =>
    expect(html('**a '.repeat(60_000))).not.toContain('<strong>'));

  test('loses its control characters in a link', () => {
    const sent = { ...SHEETS.B, name: 'Wi\x1b\0rt', clauses: [{ text: 'a\x07\r\nb' }], names: { laub: 'Gr\x9bas' } };
    expect(readLink(RULES_LINK, writeLink(RULES_LINK, sent)).data).toMatchObject({
      name: 'Wirt',
      clauses: [{ text: 'a\nb' }],
      names: { laub: 'Gras' },
    });
  });

  test('keeps 30 accents on a letter, and no endless pile', () => {
    const sent = setOf('tirol', {}, { clauses: [{ text: `a${'\u0308'.repeat(120_000)}b` }] });
    expect(readLink(RULES_LINK, writeLink(RULES_LINK, sent)).data.clauses).toEqual([
      { text: `a${'\u0308'.repeat(30)}b` },
    ]);
  });

  test('has a limit to its rows in a link', () => {
    const faultWith = (length) =>
      readLink(RULES_LINK, writeLink(RULES_LINK, setOf('tirol', {}, { clauses: Array(length).fill({ text: 'a' }) })))
        .fault;
    expect([LIMITS.rows, LIMITS.rows + 1].map(faultWith)).toEqual([undefined, 'too-large']);
  });

  test('is too long for a name beyond 100 letters', () => {
    const nameOf = (length) => createSpeaker('de', messagesFor('de'), { laub: 'G'.repeat(length) }).name('L');
    expect([100, 101].map(nameOf)).toEqual(['G'.repeat(100), 'Laub']);
  });

  test('stays text in the snippet', () => {
    const snippet = snippetOf('https://example.org', { ...SHEETS.A, name: '"><b>[HK]' }, 'sheet', de);
    expect(snippet).toContain('title="Watten-Regeln: &#34;&#62;&#60;b&#62;[HK]"');
  });
});

describe('the QR code', () => {
  const random = seededRandom('noise');
  const noise = (length) => Array.from({ length }, () => Math.floor(random() * 36).toString(36)).join('');
  const opened = (set) => {
    const { address, lacks } = qrLinkOf('https://example.org', set, de);
    const { hash } = new URL(address);
    expect([address.length <= LONGEST_QR_TEXT, isShortened(hash)]).toEqual([true, lacks.length > 0]);
    return { lacks, set: readLink(RULES_LINK, hash).data };
  };

  test.each(Object.keys(SHEETS))('holds all of sheet %s', (id) =>
    expect(opened(SHEETS[id])).toEqual({ lacks: [], set: SHEETS[id] }),
  );

  test('leads to the path, which a club’s fixed address has without a fragment', () => {
    const addressFor = (home) => qrLinkOf('https://example.org', SHEETS.B, de, home).address;
    expect(new URL(addressFor(undefined)).pathname).toBe('/de/friday/');
    expect(addressFor('/de/clubs/beispiel/')).toBe('https://example.org/de/clubs/beispiel/friday/');
  });

  const STAND_IN = de.t('sheet.short.text');

  test('holds six clauses beside penalties and signs', () => {
    const set = { ...SHEETS.B, clauses: Array.from({ length: 6 }, () => ({ text: noise(120) })) };
    expect(opened(set)).toEqual({ lacks: [], set });
  });

  test('leaves out only the longest clauses, names them, and keeps every number and replaced sentence', () => {
    const clauses = [
      { text: noise(600) },
      { text: noise(2000), replaces: 'target' },
      { text: noise(700) },
      { text: 'Kurz.' },
    ];
    const { lacks, set } = opened({ ...SHEETS.E, clauses });
    expect(lacks).toEqual(['§\u00a02', '§\u00a03']);
    expect(set).toEqual({
      ...SHEETS.E,
      clauses: [clauses[0], { text: STAND_IN, replaces: 'target' }, { text: STAND_IN }, clauses[3]],
    });
    expect(textOf(allRowsOf(set))).not.toContain('11 Punkte');
  });

  test('holds the settings and the penalties’ points however long the rest is', () => {
    const [penalty] = SHEETS.B.penalties;
    const { set, lacks } = opened({
      ...SHEETS.B,
      name: noise(2000),
      penalties: [{ ...penalty, offence: noise(2000) }],
      signals: [{ sign: noise(2000), means: '' }],
    });
    expect([set.rules, set.penalties]).toEqual([SHEETS.B.rules, [{ ...penalty, offence: STAND_IN }]]);
    expect(lacks).toEqual(['Teile der Strafen', 'Teile der Zeichen', 'der volle Name']);
  });

  test('is left out where not even the bare rows fit', () => {
    const penalties = Array.from({ length: 400 }, () => ({
      ...SHEETS.B.penalties[0],
      points: Math.floor(random() * 1e9),
    }));
    expect(qrLinkOf('https://example.org', { ...SHEETS.B, penalties }, de).address).toBeNull();
  });

  test.each([
    [LONGEST_SMALL_QR_TEXT, 20],
    [LONGEST_QR_TEXT, 27],
  ])('of %i characters is version %i and can be read', (length, expected) => {
    const text = noise(length);
    const { data, size, version } = encode(text, { ecc: 'L', border: 4 });
    const side = size * 3;
    const pixels = new Uint8ClampedArray(side * side * 4).map((_, at) =>
      data[Math.floor(at / 4 / side / 3)][Math.floor(((at / 4) % side) / 3)] ? 0 : 255,
    );
    expect([version, jsQR(pixels, side, side)?.data]).toEqual([expected, text]);
  });
});
