import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as engine from '@/lib/engine';
import { HANDS, refusalOf, rulesOf } from './examples';
import { anyRound, cardsNamedIn, cardsSeenBy, packFor, roundAfter } from './rounds';

const { applyStep, openingSteps, parseCards, resultOf, roundViewOf, seatToOpen, SEATS } = engine;
const requestsIn = ({ opening }) => openingSteps(opening).filter((step) => step.startsWith('ask'));

describe('the cut', () => {
  /** `top` is the lifted packet, so its last card is the one turned up. */
  function cutAt(preset, top) {
    const [rules, lifted] = [rulesOf(preset), parseCards(top)];
    const pack = [...lifted, ...engine.deckOf(rules.deck).filter((card) => !lifted.includes(card))];
    return engine.replayRound(rules, [0, 0], pack, [`cut:${lifted.length}`]);
  }

  it('deals three and then two from under the cut', () => {
    expect(roundAfter('standard').opening.hands).toEqual(HANDS.map(parseCards));
  });

  it.each([
    ['bayern', 'L8 L9 HK', [[], [], ['HK'], []]],
    ['bayern', 'L8 S7 HK', [[], [], ['HK'], ['S7']]],
    ['bayern', 'E7 S7 HK', [[], [], ['HK', 'E7'], ['S7']]],
    ['bayern', 'S7 L9 HK', [[], [], ['HK'], []]],
    ['bayern', 'S7 HK L9', [[], [], [], []]],
    ['standard', 'E7 S7 HK', [[], [], [], []]],
  ])('under %s, lifting %s keeps %j', (preset, top, kept) => {
    const { opening } = cutAt(preset, top);
    expect(opening.kept).toEqual(kept);
    for (const seat of SEATS) {
      expect(opening.hands[seat]).toHaveLength(5);
      expect(opening.hands[seat]).toEqual(expect.arrayContaining(kept[seat]));
    }
  });

  it('shows kept cards to everyone until they are played or handed back', () => {
    const round = cutAt({ base: 'bayern', schoenere: true }, 'L8 S7 HK');
    expect(roundViewOf(round, 0).known).toEqual({ 2: ['HK'], 3: ['S7'] });
    const redealt = ['ask:schoenere', 'agree'].reduce(applyStep, round);
    expect(roundViewOf(redealt, 1).known).toEqual({ 2: ['HK'], stock: ['S7'] });
  });

  it.each([
    [2, [[], [], ['HK'], ['S7']]],
    [1, [[], [], ['HK'], []]],
  ])('keeps no more than %i', (most, kept) =>
    expect(cutAt({ base: 'bayern', cut: { most } }, 'E7 S7 HK').opening.kept).toEqual(kept),
  );

  it('lets the cutter decline, which bars the Geber and tells the others nothing', () => {
    const rules = { base: 'bayern', cut: { optional: true } };
    const asked = cutAt(rules, 'L8 S7 HK');
    expect([seatToOpen(asked.opening), openingSteps(asked.opening)]).toEqual([2, ['keep', 'leave']]);
    expect(applyStep(asked, 'keep').opening.kept).toEqual([[], [], ['HK'], ['S7']]);
    const left = applyStep(asked, 'leave');
    expect(left.opening.kept.flat()).toEqual([]);
    expect(SEATS.map((seat) => roundViewOf(left, seat).known)).toEqual([
      undefined,
      undefined,
      { stock: ['HK'] },
      undefined,
    ]);
    expect(cutAt(rules, 'S7 HK L9').opening.stage).toBe('schlag');
  });

  it('may tell only how many cards were kept', () => {
    const round = cutAt({ base: 'bayern', schoenere: true, cut: { shown: 'count' } }, 'E7 S7 HK');
    expect(roundViewOf(round, 0)).toMatchObject({ known: undefined, kept: { 2: 2, 3: 1 } });
    expect(roundViewOf(['ask:schoenere', 'agree'].reduce(applyStep, round), 1)).toMatchObject({
      known: undefined,
      kept: { 2: 2 },
    });
  });

  it('leaves three cards on either side, and needs a whole pack', () => {
    const rules = rulesOf('bayern');
    const pack = packFor(rules);
    const steps = openingSteps(engine.startRound(rules, [0, 0], pack).opening);
    expect([steps[0], steps.at(-1)]).toEqual(['cut:3', 'cut:29']);
    expect(refusalOf(() => engine.startRound(rules, [0, 0], pack.slice(1)))).toBe('card-missing');
    expect(refusalOf(() => engine.startRound(rules, [0, 0], [...pack, pack[0]]))).toBe('card-twice');
  });
});

describe('a look at the stock', () => {
  it.each([
    ['none', ['', '', '', '']],
    ['cutter', ['', '', 'bottom', '']],
    ['announcers', ['top bottom', '', '', 'top bottom']],
    ['open', ['bottom', 'bottom', 'bottom', 'bottom']],
  ])('under %s shows the seats %j, for the whole game', (stockLook, seen) => {
    const round = roundAfter({ stockLook }, 'schlag:9 trumpf:L HA');
    const { stock } = round.opening;
    const nameOf = (card) => ({ [stock[0]]: 'top', [stock.at(-1)]: 'bottom' })[card];
    expect(SEATS.map((seat) => (roundViewOf(round, seat).known?.stock ?? []).map(nameOf).join(' '))).toEqual(seen);
  });

  it('follows the top card into the Vorhand’s new hand', () => {
    const rules = { base: 'tirol', stockLook: 'announcers' };
    const { stock, hands } = roundAfter(rules).opening;
    const { known } = roundViewOf(roundAfter(rules, 'ask:schoenere agree'), 3);
    expect(known).toEqual({ 0: [stock[0]], stock: [stock.at(-1), ...hands[3]] });
  });
});

it('cards shown together leave the Geber without the Schlag until both are shown', () => {
  const rules = { base: 'suedtirol-blind', shownTogether: true };
  const choosing = roundViewOf(roundAfter(rules, 'pass show:HA'), 3);
  expect([choosing.schlag, choosing.known]).toEqual([undefined, undefined]);
  expect(refusalOf(() => engine.checkAnnouncing({ ...choosing, schlag: 'A' }, 'trumpf'))).toBe('shown-together');
  expect(roundViewOf(roundAfter(rules, 'pass show:HA show:L9'), 3)).toMatchObject({
    schlag: 'A',
    known: { 0: ['HA'] },
  });
});

describe('Schönere for all', () => {
  const rules = { schoenere: 'all' };
  const announced = 'schlag:9 trumpf:L';

  it('are asked for after the announcement, by the Vorhand and then the Geber', () => {
    expect(requestsIn(roundAfter(rules))).toEqual([]);
    const asking = ['', 'pass'].map((line) => roundAfter(rules, `${announced} ${line}`));
    expect(asking.map((round) => [seatToOpen(round.opening), requestsIn(round)])).toEqual([
      [0, ['ask:schoenere']],
      [3, ['ask:schoenere']],
    ]);
    for (const line of ['pass pass', 'ask:schoenere decline'])
      expect(roundAfter(rules, `${announced} ${line}`).game.hands).toEqual(HANDS.map(parseCards));
  });

  it('start the round again, once', () => {
    const round = roundAfter(rules, `${announced} ask:schoenere agree cut:3 schlag:A trumpf:H`);
    // Stored games rest on this very order.
    expect(round.game.hands.map((hand) => hand.join(' '))).toMatchInlineSnapshot(`
      [
        "E9 E10 H10 S6 S10",
        "LA E8 EA LO EO",
        "S9 L10 S8 LK EU",
        "SO HK L7 H9 EK",
      ]
    `);
    expect(round.game.ranking.schlag).toBe('A');
  });
});

describe('Schönere', () => {
  it.each(['ask:schoenere agree', 'pass ask:schoenere agree'])('%s gives both announcers new cards', (line) => {
    const [before, after] = [roundAfter('tirol'), roundAfter('tirol', line)];
    const { hands, stock } = before.opening;
    expect(after.opening.hands).toEqual([stock.slice(0, 5), hands[1], hands[2], stock.slice(5, 10)]);
    expect(roundViewOf(after, 0).known).toEqual({ stock: hands[0] });
    expect(roundViewOf(after, 2).known).toBeUndefined();
  });

  it('is answered by the other announcer', () => {
    expect(seatToOpen(roundAfter('tirol', 'ask:schoenere').opening)).toBe(0);
    expect(seatToOpen(roundAfter('tirol', 'pass ask:schoenere').opening)).toBe(3);
  });

  it('changes nothing if refused, and is asked once a deal', () => {
    const round = roundAfter('tirol', 'ask:schoenere decline');
    expect(round.opening.hands).toEqual(HANDS.map(parseCards));
    expect(requestsIn(round)).toEqual(['ask:wechsel']);
    expect(refusalOf(() => roundAfter('standard', 'ask:schoenere'))).toBe('step-not-now');
  });
});

describe('Schlagwechsel', () => {
  it('swaps who names what, and the Vorhand still leads', () => {
    expect(seatToOpen(roundAfter('bayern', 'ask:wechsel agree').opening)).toBe(3);
    expect(seatToOpen(roundAfter('bayern', 'ask:wechsel agree schlag:O').opening)).toBe(0);
    const { game } = roundAfter('bayern', 'ask:wechsel agree schlag:O trumpf:H');
    expect([game.swapped, engine.seatOnTurn(game.table)]).toEqual([true, 0]);
  });

  it('may be refused, and is not asked again', () => {
    const round = roundAfter('bayern', 'ask:wechsel decline');
    expect([seatToOpen(round.opening), requestsIn(round)]).toEqual([0, []]);
  });
});

describe('the Maschine', () => {
  const hands = ['HA EA H8 S8 E8', 'HK S7 E7 SO H10', ...HANDS.slice(2)];

  it('takes 2, even against a gespannt team', () => {
    for (const score of [
      [0, 0],
      [13, 0],
    ])
      expect(resultOf(roundAfter('bayern', 'schlag:A trumpf:L 1:maschine', { hands, score }))).toEqual({
        team: 1,
        points: 2,
      });
  });

  it.each([
    ['bayern', 'schlag:A 1:maschine', 'step-not-now'],
    ['bayern', 'schlag:A trumpf:L HA 1:maschine', 'step-not-now'],
    ['bayern', 'schlag:A trumpf:L 0:maschine', 'step-not-now'],
    ['standard', 'schlag:A trumpf:L 1:maschine', 'step-not-now'],
    ['bayern', 'schlag:A trumpf:L 1:maschine HA', 'game-over'],
  ])('under %s, %s is refused', (preset, line, code) => {
    expect(refusalOf(() => roundAfter(preset, line, { hands }))).toBe(code);
  });
});

describe('blind and Ladinisch announcing', () => {
  it('shows the two cards to the announcers alone, the Schlag first', () => {
    const half = roundAfter('suedtirol-blind', 'pass show:EA');
    expect(roundViewOf(half, 3)).toMatchObject({ schlag: 'A', known: { 0: ['EA'] } });
    const whole = applyStep(half, 'show:L9');
    expect(roundViewOf(whole, 0)).toMatchObject({ schlag: 'A', trumpf: 'L', known: { 3: ['L9'] } });
    for (const round of [half, whole])
      for (const { schlag, trumpf, known } of [roundViewOf(round, 1), roundViewOf(round, 2)])
        expect([schlag, trumpf, known]).toEqual([undefined, undefined, undefined]);
  });

  it.each(['pass show:LA', 'pass schlag:A'])('refuses %s', (line) => {
    expect(refusalOf(() => roundAfter('suedtirol-blind', line))).toBe('step-not-now');
  });

  it('leaves no choice in Ladinisch play', () => {
    expect(openingSteps(roundAfter('ladinisch').opening)).toEqual(['show:HA']);
    expect(openingSteps(roundAfter('ladinisch', 'show:HA').opening)).toEqual(['show:HO']);
  });
});

it('keeps the partners from their cards until the announcement under streng', () => {
  const sizes = (round) => SEATS.map((seat) => roundViewOf(round, seat).hand.length);
  expect(sizes(roundAfter('standard', 'schlag:9'))).toEqual([5, 0, 0, 5]);
  expect(sizes(roundAfter('standard', 'schlag:9 trumpf:L'))).toEqual([5, 5, 5, 5]);
  expect(sizes(roundAfter({ streng: false }))).toEqual([5, 5, 5, 5]);
});

describe('signs', () => {
  it('reach the partner alone, even false ones', () => {
    const round = roundAfter('standard', 'schlag:9 trumpf:L 2:signs:1:HK');
    const none = undefined;
    expect(SEATS.map((seat) => roundViewOf(round, seat).signs)).toEqual([
      { linke: 1, cards: ['HK'] },
      none,
      none,
      none,
    ]);
  });

  it('tell of trumps only if the step does', () => {
    const signsAfter = (step: string) => roundAfter('standard', `schlag:9 trumpf:L ${step}`).game?.signs[2];
    expect(signsAfter('2:signs:0:')).toStrictEqual({ linke: 0, cards: [] });
    expect(signsAfter('2:signs:0::0:')?.trumps).toEqual({ small: 0, cards: [] });
    expect(signsAfter('2:signs:1:HK:2:LA')).toEqual({ linke: 1, cards: ['HK'], trumps: { small: 2, cards: ['LA'] } });
  });

  it('are not believed by a partner who holds the card', () => {
    expect(roundViewOf(roundAfter('standard', 'schlag:9 trumpf:L 1:signs:0:L9'), 3).signs).toBeUndefined();
  });

  it.each([
    ['standard', 'schlag:9 2:signs:0:', 'step-not-now'],
    ['standard', 'schlag:9 trumpf:L 2:signs:0: 2:signs:1:', 'step-not-now'],
    ['standard', 'schlag:9 trumpf:L 2:signs:4:', 'step-not-now'],
    ['standard', 'schlag:9 trumpf:L 2:signs:0::6:', 'step-not-now'],
    ['standard', 'schlag:9 trumpf:L 2:signs:0:HK,HK', 'card-twice'],
    ['standard', 'schlag:9 trumpf:L 2:signs:0:H6', 'card-not-in-deck'],
    ['suedtirol', 'pass schlag:9 trumpf:L 2:signs:0:', 'step-not-now'],
    [{ announce: 'blind' }, 'show:HA show:HO 2:signs:0:', 'step-not-now'],
  ])('under %j, %s is refused', (preset, line, code) => {
    expect(refusalOf(() => roundAfter(preset, line))).toBe(code);
  });
});

describe('any round under any rules', () => {
  const missingFrom = (all, cards) => cards.filter((card) => !all.includes(card));
  const always = (check) =>
    fc.assert(
      fc.property(anyRound, (rounds) => rounds.forEach(check)),
      { seed: 1, numRuns: 60 },
    );

  it('keeps every card in exactly one place', () =>
    always(({ opening, game }) => {
      const played = engine.cardsIn(game?.table.history ?? []);
      const cards = [...(game ?? opening).hands.flat(), ...opening.stock, ...played];
      expect(cards.sort()).toEqual([...engine.deckOf(opening.rules.deck)].sort());
    }));

  it('gives each seat a possible view, with only cards that it saw, each in its true place', () =>
    always((round) => {
      for (const seat of SEATS) {
        const view = roundViewOf(round, seat);
        expect(missingFrom(cardsSeenBy(round, seat), cardsNamedIn(view))).toEqual([]);
        const { hands, stock } = round.game ?? round.opening;
        for (const [place, cards] of Object.entries(view.known ?? {}))
          expect(missingFrom(place === 'stock' ? stock : hands[place], cards)).toEqual([]);
        if (!engine.knowsAnnouncement(view.rules, seat)) expect(view.schlag ?? view.trumpf).toBeUndefined();
        if (round.game) engine.checkPosition(view);
      }
    }));
});
