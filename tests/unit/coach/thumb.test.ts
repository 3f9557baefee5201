import { describe, expect, it } from 'vitest';
import { advise } from '@/lib/coach';
import { FreshTable } from '@/lib/coach/sampling/fresh-table';
import { holdingOf, thumbCall } from '@/lib/coach/thumb/thumb-call';
import { countOf, thumbRulesOf, thumbSetOf } from '@/lib/coach/thumb/thumb-rules';
import { ALL_CARDS, SEATS, checkPosition, checkRules, seededRandom, signsFor, startGame, viewOf } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { LOCALES, createSpeaker, linesOf, tellAdvice } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { thumbLines } from '@/lib/language/thumb';
import { countedGame } from '@/scripts/fit/thumb-games';
import { HOPELESS, LAST_CHANCE, UNBEATABLE, positionOf } from './examples';

const { standard, tirol, suedtirol, ladinisch } = PRESETS;
const thumb = thumbRulesOf(standard);
const NO_SIGNS = { cards: [], linke: 0, trumps: { cards: [], small: 0 } };

describe('the count', () => {
  const count = (...written) => thumbCall(positionOf(...written)).count;

  it('adds up the hand, and the partner’s signs or else the allowance', () => {
    const own = thumb.top + thumb.rechte + thumb.linke + thumb.trumpf;
    const signs = { cards: ['S7'], linke: 1, trumps: { cards: ['LK'], small: 1 } };
    expect(count('HK LO HO LA S8')).toBe(own + thumb.unknownPartner);
    expect(count('HK LO HO LA S8', '', { signs })).toBe(own + thumb.top + thumb.linke + 2 * thumb.trumpf);
  });

  it('keeps a played card only while it holds the trick', () => {
    const after = (history) => count('H7 H8 S9 E8', history, { signs: NO_SIGNS });
    expect(['HO', 'HO LO', 'HO H9 H10 HA'].map(after)).toEqual([thumb.linke, 0, 0]);
  });

  it.each(['standard', 'suedtirol'])('is the same in the fit as at the table under %s', (preset) => {
    const rules = PRESETS[preset];
    const [table, random] = [new FreshTable(rules), seededRandom(preset)];
    for (let deal = 0; deal < 5; deal++) {
      const holdings = countedGame(table, true, random);
      const { cards, log, lookup } = table.playout;
      const dealt = SEATS.map((seat) => [...cards.slice(5 * seat, 5 * seat + 5)].map((id) => ALL_CARDS[id]));
      const signs = rules.deuten === 'allowed' ? dealt.map((hand) => signsFor(lookup.ranking, hand)) : {};
      holdings.forEach((holding, at) => {
        const history = [...log.slice(0, at >> 2)].map((id) => ALL_CARDS[id]);
        const hands = dealt.map((hand) => hand.filter((card) => !history.includes(card)));
        const game = startGame({ rules, hands, history, signs, announced: lookup.ranking });
        const seen = holdingOf(checkPosition(viewOf(game, at & 3)));
        expect([countOf(thumb, seen), seen.tricks]).toEqual([countOf(thumb, holding), holding.tricks]);
      });
    }
  });
});

describe('the call', () => {
  const call = (...written) => {
    const { action, by } = thumbCall(positionOf(...written));
    return `${action} by ${by}`;
  };

  it('waits for the first trick with any hand', () => {
    expect(call(UNBEATABLE)).toBe('stay by no-trick');
    expect(call('HK S7 E7 H8', 'EA E10 E8 EU')).toBe('raise by count');
    expect(call('H7 H8 S9 S8', 'EA E10 E8 EU')).toBe('stay by count');
  });

  it('holds from the limit, which rises with each raise', () => {
    const hands = [
      'L7 H7 H8 S9 E8',
      'L7 L8 H8 S9 E8',
      'HO L7 L8 S9 E8',
      'HO SO L7 S9 L8',
      'HK HO SO S9 E8',
      UNBEATABLE,
    ];
    for (const [history, limit] of [
      ['1:raise', thumb.hold0],
      ['0:raise 1:hold 1:raise', thumb.hold0 + thumb.step],
    ]) {
      const calls = hands.map((hand) => thumbCall(positionOf(hand, history)));
      expect(calls.map(({ action }) => action)).toEqual(calls.map(({ count }) => (count >= limit ? 'hold' : 'go')));
      expect(new Set(calls.map(({ action }) => action)).size).toBe(2);
    }
  });

  it('puts the end of the Partie first', () => {
    expect(call(HOPELESS, '0:raise 1:hold 1:raise', { score: [0, 8] })).toBe('hold by score');
    expect(call(HOPELESS, '1:raise 0:hold', { score: [0, 8] })).toBe('raise by score');
    expect(call('HK S7 E7 H8', 'EA E10 E8 EU 1:raise 0:hold', { score: [8, 8] })).toBe('stay by score');
  });

  it('has none for a blind partner', () => {
    expect(
      thumbCall(positionOf(HOPELESS, '', { rules: ladinisch, seat: 1, schlag: undefined, trumpf: undefined })),
    ).toBeNull();
  });
});

it('gives a club the numbers of the preset with the same top cards', () => {
  const clubs = [
    { ...tirol, kritische: ['HK', 'S7', 'E7'] },
    { ...standard, guter: true, target: 21 },
    { ...suedtirol, guter: false },
    { ...standard, kritische: ['HK'] },
  ];
  expect(clubs.map((club) => thumbSetOf(checkRules(club)))).toEqual([
    'tirol-kritisch',
    'standard',
    'tirol',
    'suedtirol',
  ]);
});

describe.each(LOCALES)('in %s', (locale) => {
  const { say } = createSpeaker(locale, messagesFor(locale));

  it('the rules are six lines with the fitted numbers, and name only the table’s own cards', () => {
    for (const rules of Object.values(PRESETS)) {
      const lines = thumbLines(rules).map(({ text }) => say(text));
      expect(lines).toHaveLength(6);
      expect(lines[0]).toContain(`Linke ${thumbRulesOf(rules).linke}`);
      expect([/Kritische/.test(lines[0]), /Guter/.test(lines[0])]).toEqual([rules.kritische.length > 0, rules.guter]);
      expect(lines[3]).toContain(`\u00a0${thumbRulesOf(rules).raise1},`);
    }
    expect(thumbLines(checkRules({ ...standard, bidding: { ...standard.bidding, max: 3 } }))).toHaveLength(5);
  });

  it('a verdict names an exception, and only that', () => {
    const verdictOn = (hand) =>
      say(linesOf(tellAdvice(advise({ ...LAST_CHANCE, hand }, { about: 'stake', opponent: 'stubborn', quick: true }))));
    expect(verdictOn(['L9'])).toMatch(/Faustregeln.* \d Augen ausschaffen\.|rules of thumb.* \d they say raise\./);
    expect(verdictOn(['HK'])).not.toMatch(/Faustregeln|rules of thumb/);
  });
});
