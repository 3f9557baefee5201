import { describe, expect, test } from 'vitest';
import * as engine from '@/lib/engine';
import { withSetting } from '@/lib/engine';
import { ranked, refusalOf, rulesOf } from './examples';

const { parseCards } = engine;

describe('the order of the cards', () => {
  const ladder = (rules, text) =>
    engine
      .tiersOf(ranked(rules, text))
      .map((tier) => tier.join('='))
      .join(' ');

  test.each([
    ['all roles in turn', 'standard', 'LU', 'HK S7 E7 LU HU=SU=EU LA LK LO L10 L9 L8 L7'],
    ['nothing replaces a kritisch Rechte', 'bayern', 'HK', 'HK S7 E7 SK=EK=LK HA HO HU H10 H9 H8 H7'],
    ['Kritische are no Linken', 'bayern', 'L7', 'HK S7 E7 L7 H7 LA LK LO LU L10 L9 L8'],
    ['the Weli is a trump with Schell', 'standard', 'SA', 'HK S7 E7 SA HA=EA=LA SK SO SU S10 S9 S8 S6'],
    ['the Weli closes every trump suit', 'tirol', 'E9', 'E9 H9=S9=L9 EA EK EO EU E10 E8 E7 S6'],
    ['even under the trump six', { base: 'tirol', deck: 36 }, 'E9', 'E9 H9=S9=L9 EA EK EO EU E10 E8 E7 E6 S6'],
    ['a kritisch Weli', 'tirol-kritisch', 'L8', 'HK S6 E7 L8 H8=S8=E8 LA LK LO LU L10 L9 L7'],
    ['Schlag Weli has no Linken and no Guter', 'suedtirol', 'EW', 'S6 EA EK EO EU E10 E9 E8 E7'],
    ['with 33 cards, 6 means the Weli', 'suedtirol', 'E6', 'S6 EA EK EO EU E10 E9 E8 E7'],
    [
      'with 36 cards, W leaves the sixes alone',
      { base: 'suedtirol', deck: 36 },
      'EW',
      'S6 EA EK EO EU E10 E9 E8 E7 E6',
    ],
    ['under 6 the Weli is a Linke', { base: 'ladinisch', deck: 36 }, 'L6', 'L7 L6 H6=S6=E6 LA LK LO LU L10 L9 L8'],
    ['the Guter is one rank up', 'suedtirol', 'EO', 'EK EO HO=SO=LO EA EU E10 E9 E8 E7'],
    ['above the Sau comes the 7', { base: 'suedtirol', deck: 36 }, 'LA', 'L7 LA HA=SA=EA LK LO LU L10 L9 L8 L6'],
    ['a kritisch card is no Guter', { guter: true }, 'HO', 'HK S7 E7 HO SO=EO=LO HA HU H10 H9 H8 H7'],
    ['a shown kritisch Weli', { kritische: ['S6'], announce: 'blind' }, 'LW', 'S6 LA LK LO LU L10 L9 L8 L7'],
    ['Kritische rank as listed', { kritische: ['L8', 'HA'] }, 'LU', 'L8 HA LU HU=SU=EU LA LK LO L10 L9 L7'],
  ])('%s', (_, rules, text, expected) => expect(ladder(rules, text)).toBe(expected));

  test('the three decks differ in their sixes', () => {
    const sixes = engine.DECK_SIZES.map((size) => engine.deckOf(size).filter((card) => card[1] === '6'));
    expect(sixes).toEqual([[], ['S6'], ['H6', 'S6', 'E6', 'L6']]);
    expect(engine.DECK_SIZES.map((size) => new Set(engine.deckOf(size)).size)).toEqual([32, 33, 36]);
  });
});

describe('who takes a trick', () => {
  test.each([
    ['standard', 'LU', 'E7 S7 HK LU', 2, 'higher-kritische'],
    ['standard', 'S9', 'S9 E7', 1, 'kritisch-beats-rechte'],
    ['standard', 'EK', 'LK SK EK EA', 2, 'rechte-beats-linke'],
    ['standard', 'E8', 'EA S8 L8 H8', 1, 'first-linke'],
    ['standard', 'HU', 'HA EU', 1, 'linke-beats-trumpf'],
    ['standard', 'HU', 'H8 H10 H9', 1, 'higher-trumpf'],
    ['standard', 'LU', 'EA L7', 1, 'trumpf-beats-plain'],
    ['standard', 'LU', 'H9 HO H10', 1, 'higher-in-suit'],
    ['standard', 'LU', 'H7 SA EA EK', 0, 'suit-not-led'],
    ['standard', 'LU', 'S6 S8', 1, 'higher-in-suit'],
    ['standard', 'LU', 'S6', 0, 'only-card'],
    ['tirol', 'LU', 'SA S6', 1, 'trumpf-beats-plain'],
    ['tirol', 'LU', 'S6 SA L7', 2, 'higher-trumpf'],
    ['tirol', 'LU', 'HK HA', 1, 'higher-in-suit'],
    ['tirol', 'LW', 'LA S6', 1, 'rechte-beats-trumpf'],
    ['suedtirol', 'EA', 'EA E7', 1, 'guter-beats-rechte'],
    ['suedtirol', 'E9', 'EA L9', 1, 'linke-beats-trumpf'],
  ])('%s, %s: %s goes to card %i by %s', (rules, text, cards, winner, reason) => {
    expect(engine.judgeTrick(ranked(rules, text), parseCards(cards))).toMatchObject({ winner, reason });
  });

  test.each([
    ['', 'trick-size'],
    ['HA HO HU H9 H8', 'trick-size'],
    ['L8 L8', 'card-twice'],
    ['L8 E6', 'card-not-in-deck'],
    ['L8 X3', 'unknown-card'],
  ])('"%s" is refused: %s', (cards, code) => {
    expect(refusalOf(() => engine.judgeTrick(ranked('standard', 'LU'), parseCards(cards)))).toBe(code);
  });

  test('the cheapest winners are all equal cards, or none', () => {
    const cheapest = (trick) => engine.cheapestWinners(ranked('standard', 'LU'), [trick], parseCards('E7 HU SU L8'));
    expect(['HA', 'LA', 'EU', 'HK'].map(cheapest)).toEqual([['L8'], ['HU', 'SU'], ['E7'], []]);
  });
});

describe('what may be announced', () => {
  test.each([
    ['bayern', 'HW', 'schlag-not-in-deck'],
    ['bayern', 'H6', 'schlag-not-in-deck'],
    [{ weliAsSchlag: false }, 'HW', 'weli-not-schlag'],
    [{ weliAsSchlag: false }, 'H6', 'weli-not-schlag'],
    [{ weliAsSchlag: false, deck: 36 }, 'H6', null],
    [{ weliAsSchlag: false, announce: 'blind' }, 'HW', null],
    [{ base: 'tirol-kritisch', weliAsSchlag: true }, 'HW', 'weli-is-kritisch'],
  ])('%j, %s: %s', (rules, text, code) => expect(refusalOf(() => ranked(rules, text))).toBe(code));

  test('a shown Weli means W for the Schlag and Schell for the suit', () => {
    expect(engine.announcementShownBy({ schlag: 'S6', trumpf: 'EA' })).toEqual({ schlag: 'W', trumpf: 'E' });
    expect(engine.announcementShownBy({ schlag: 'H6', trumpf: 'S6' })).toEqual({ schlag: '6', trumpf: 'S' });
  });
});

test.each([
  ['target', -3, '5–31'],
  ['target', 32, '5–31'],
  ['target', 11.5, '5–31'],
  ['target', '11', '5–31'],
  ['deck', 34, '32, 33, 36'],
  ['guter', 'yes', 'true, false'],
  ['kritische', ['HK', 'S7', 'E7', 'L7', 'H7'], expect.stringMatching(/^≤ 4 × \(HA, /)],
  ['follow.mayKeep', ['linke'], '(kritisch, guter, rechte)'],
  ['bidding.max', 2, 'none, needed, ≥ 3'],
  ['gespannt.within', 5, '2–4'],
  ['gespannt.value', 2, '3–4'],
  ['gespannt.minLead', NaN, '≥ 0'],
])('the gate refuses %s: %j and names its range', (key, value, range) => {
  const { refusal } = engine.attempt(() => engine.checkRules(withSetting(rulesOf({}), key, value)));
  expect(refusal).toEqual({ code: 'setting-out-of-range', key, text: String(value), range });
});

describe('contradictory rules', () => {
  test.each([
    [{ base: 'bayern', kritische: ['S6'] }, 'kritische-not-in-deck'],
    [{ kritische: ['HK', 'HK'] }, 'kritische-twice'],
    [{ base: 'tirol', announce: 'blind' }, 'blind-partners-bound'],
    [{ base: 'ladinisch', follow: { who: 'all' } }, 'blind-partners-bound'],
    [{ announce: 'blind' }, null],
    [{ base: 'suedtirol', bidding: { max: 3 } }, 'max-below-gespannt-value'],
    [{ base: 'tirol', bidding: { max: 3 }, gespannt: { value: 4 } }, null],
    [{ base: 'tirol', maschine: true }, null],
  ])('%j: %s', (rules, code) => expect(refusalOf(() => rulesOf(rules))).toBe(code));
});
