import fc from 'fast-check';
import jsQR from 'jsqr';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { encode } from 'uqr';
import { describe, expect, test } from 'vitest';
import { ClauseText } from '@/app/_sheet/ClauseText';
import { allEntriesOf, cribEntriesOf, penaltyLine } from '@/app/_sheet/entries';
import { ladderOf } from '@/app/_sheet/ladder';
import { TOPICS, pointsOf } from '@/app/_sheet/outline';
import { LONGEST_QR_TEXT, isShortened, qrLinkOf, snippetOf } from '@/app/_sheet/sharing';
import { seededRandom } from '@/lib/engine';
import { applies } from '@/lib/house/applies';
import { PRESETS } from '@/lib/house/presets';
import { PRESET_SETS, RULES_LINK } from '@/lib/house/rule-set';
import { settingLine } from '@/lib/house/sentences';
import { SETTING_KEYS } from '@/lib/house/settings';
import { readLink } from '@/lib/storage/link';
import { LOCALES, createSpeaker } from '@/lib/words';
import { messagesFor } from '@/lib/words/catalog';
import { anyRules } from '../engine/arbitraries';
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
          expect(textOf([...lines, ...allEntriesOf(set)], speaker)).not.toMatch(/[[\]{}]|undefined|NaN/);
        expect(cardsOf(set).rechte).toMatch(/^\w+$/);
      }),
    );
  });

  test('every setting has exactly one place', () => {
    const placed = TOPICS.flatMap((topic) => pointsOf(PRESETS.bayern, topic)).filter(
      (each) => typeof each === 'string',
    );
    expect(placed.toSorted()).toEqual(SETTING_KEYS.toSorted());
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

  test('a penalty names its points, its side and what follows', () => {
    expect(de.say(penaltyLine(SHEETS.E.penalties[0]))).toBe('Keine Strafpunkte. Es wird neu gegeben.');
    expect(en.say(penaltyLine({ points: 'stake', mode: 'deduct', then: 'next-dealer' }))).toBe(
      'The offending team loses what the game is worth, down to 0. The deal passes on.',
    );
  });
});

describe('a clause that replaces a setting', () => {
  test.each(SETTING_KEYS)('stands in for %s, on the crib card too', (key) => {
    const set = replacing('bayern', key);
    const about = (entries) => entries.filter(({ setting }) => setting === key);
    expect(textOf(about(allEntriesOf(set)))).toBe('Eigene Regel');
    if (about(cribEntriesOf(PRESET_SETS.bayern)).length > 0)
      expect(textOf(about(cribEntriesOf(set)))).toBe('Eigene Regel');
  });

  test('takes along what was worked out from that setting', () => {
    expect(textOf(allEntriesOf(PRESET_SETS.ladinisch))).toContain('ab 9 Punkten');
    expect(textOf(allEntriesOf(SHEETS.E))).not.toContain('ab 9');
    expect(textOf(allEntriesOf(replacing('bayern', 'gespannt.effect')))).not.toContain('zählt 3 Punkte');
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
  const sources = Object.fromEntries(allEntriesOf(SHEETS.A).map(({ setting, source }) => [setting, source]));
  expect(sources).toMatchObject({ target: 'club', deck: 'preset', 'gespannt.trailingMayBid': 'ours' });
});

describe('a club’s text', () => {
  const html = (text) => renderToStaticMarkup(createElement(ClauseText, { text }));

  test('has emphasis, lists and web links', () => {
    expect(html('**a** [rechte:nom]\n- *b*')).toBe(
      '<p><strong>a</strong> [rechte:nom]</p><ul><li><p><em>b</em></p></li></ul>',
    );
    expect(html('[c](https://example.org)')).toContain('href="https://example.org"');
  });

  test.each(['<b>x</b>', '![x](https://example.org/x.png)', '[x](javascript:x)', '{1+1}', '[x]: y', '> x'])(
    'keeps %s as typed',
    (text) => expect(html(text)).toBe(renderToStaticMarkup(createElement('p', null, text))),
  );

  test('survives deep nesting', () => expect(html(`${'- '.repeat(300)}x`)).toContain('x'));

  test('stays text in the snippet', () => {
    const snippet = snippetOf('https://example.org', { ...SHEETS.A, name: '"><b>[HK]' }, 'sheet', de);
    expect(snippet).toContain('title="Watten-Regeln: &#34;&#62;&#60;b&#62;[HK]"');
  });
});

describe('the QR code', () => {
  const random = seededRandom('noise');
  const noise = (length) => Array.from({ length }, () => Math.floor(random() * 36).toString(36)).join('');
  const opened = (set) => {
    const { address, shortened } = qrLinkOf('https://example.org', set, de);
    const { hash } = new URL(address);
    expect([address.length <= LONGEST_QR_TEXT, isShortened(hash)]).toEqual([true, shortened]);
    return { shortened, set: readLink(RULES_LINK, hash).data };
  };

  test.each(Object.keys(SHEETS))('holds all of sheet %s', (id) =>
    expect(opened(SHEETS[id])).toEqual({ shortened: false, set: SHEETS[id] }),
  );

  test('drops long clauses, says so, and does not bring a replaced sentence back', () => {
    const { shortened, set } = opened({ ...SHEETS.E, clauses: [{ text: noise(2000), replaces: 'target' }] });
    expect([shortened, set.rules, set.penalties]).toEqual([true, SHEETS.E.rules, SHEETS.E.penalties]);
    expect(set.clauses[0].text).toContain('Gekürzte Fassung');
    expect(textOf(allEntriesOf(set))).not.toContain('11 Punkte');
  });

  test('holds the settings however long the rest is', () => {
    const { set } = opened({ ...SHEETS.B, name: noise(2000), signals: [{ sign: noise(2000), means: '' }] });
    expect([set.rules, set.penalties]).toEqual([SHEETS.B.rules, []]);
  });

  test('at its longest is version 20 and can be read', () => {
    const text = noise(LONGEST_QR_TEXT);
    const { data, size, version } = encode(text, { ecc: 'L', border: 4 });
    const side = size * 3;
    const pixels = new Uint8ClampedArray(side * side * 4).map((_, at) =>
      data[Math.floor(at / 4 / side / 3)][Math.floor(((at / 4) % side) / 3)] ? 0 : 255,
    );
    expect([version, jsQR(pixels, side, side)?.data]).toEqual([20, text]);
  });
});
