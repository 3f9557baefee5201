import { expect, test } from 'vitest';
import { advise, analyse, checkPuzzle, solve } from '@/lib/coach';
import { DealRecord } from '@/lib/coach/reasons/deal-record';
import { clueAt } from '@/lib/coach/sampling/clues';
import * as engine from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { LOCALES, createSpeaker, linesOf, tellAdvice } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { decisionFrom } from './decisions';
import { HOPELESS, LAST_CHANCE, MIDDLING, UNBEATABLE, positionOf } from './examples';

const sum = (deals, term) => deals.reduce((total, deal) => total + term(deal), 0);
const share = (deals, figure, weightOf = (deal) => deal.weight) =>
  sum(deals, (deal) => weightOf(deal) * Number(figure(deal))) / sum(deals, weightOf);
const close = (stated, counted) => expect(stated).toBeCloseTo(counted, 9);
const same = (stated, counted) => expect(stated.toSorted()).toEqual([...new Set(counted)].toSorted());
const isTop = (role) => role !== 'plain' && role !== 'trumpf';
const handsIn = ({ cards, held }) =>
  engine.perSeat((seat) =>
    [...cards]
      .filter((_, slot) => Math.floor(slot / 5) === seat && (held >> slot) & 1)
      .map((id) => engine.ALL_CARDS[id]),
  );

/** A verdict with its deals, and plain ways to count in them that go through the engine and not the coach. */
function caseOf({ position, about, opponent }) {
  const record = new DealRecord();
  const advice = advise(position, { about, opponent, quick: true }, record);
  const { actions } = record;
  const deals = record.deals.map((deal) => ({ ...deal, hands: handsIn(deal) }));
  const { seat } = position;
  const table = about === 'card' || about === 'stake' ? engine.checkPosition(position).table : null;
  const seatsOf = (who) =>
    ({ left: [1], partner: [2], right: [3], opponents: [1, 3] })[who].map((place) => engine.seatAfter(seat, place));
  const heldBy = (who, deal) => seatsOf(who).flatMap((each) => deal.hands[each]);
  const strong = (cards, { ranking }) => cards.filter((card) => ranking.role[card] !== 'plain');
  const outcomeOf = (deal, action) => deal.outcomes[Math.max(0, actions.indexOf(action))];
  const tricksOf = (deal, action) => {
    const cards = Array.from(outcomeOf(deal, action).log, (id) => engine.ALL_CARDS[id]);
    return [0, 4, 8, 12, 16].map((first) => cards.slice(first, first + 4)).filter((trick) => trick.length > 0);
  };
  const takesTrick = (deal, action) => {
    const place = engine.winnerOf(deal.ranking, tricksOf(deal, action)[table.finished.length]);
    return engine.teamOf(engine.seatAfter(table.trick.leader, place)) === engine.teamOf(seat);
  };
  const has = (who, { anyOf, least, of }, deal) => {
    const cards = strong(heldBy(who, deal), deal);
    if (anyOf) return anyOf.some((card) => cards.includes(card));
    return cards.filter((card) => of === 'trump' || isTop(deal.ranking.role[card])).length >= least;
  };
  const beatsAllTheirs = (card) =>
    deals.every((deal) => heldBy('opponents', deal).every((theirs) => engine.beats(deal.ranking, card, theirs)));
  const weighed = deals.filter(({ holds }) => holds !== null);
  const [us, them] = [seat % 2, 1 - (seat % 2)].map((team) => 3 - (table?.won[team] ?? 0));
  const [{ ranking }] = deals;
  const counting = { seatsOf, heldBy, strong, outcomeOf, tricksOf, takesTrick, has, beatsAllTheirs };
  return { position, opponent, advice, deals, weighed, table, ranking, us, them, ...counting };
}

const holdsIn = (deals) => share(deals, ({ holds }) => holds);
const decidesAt = ({ us, them }) => (us === 1 && them === 1 ? 'both' : us === 1 ? 'us' : them === 1 ? 'them' : null);
const winOf = (c, action) => share(c.deals, (deal) => c.outcomeOf(deal, action).won);
const trickOf = (c, action) => share(c.deals, (deal) => c.takesTrick(deal, action));
const lyingIn = ({ table: { trick } }, { ranking }) => trick.cards[engine.winnerOf(ranking, trick.cards)];
const rolesWith = ({ position: { rules, schlag } }, named) => engine.rankingOf(rules, { schlag, ...named }).role;

const CHECKS = {
  'sure-tricks'({ cards, rest, needed }, c) {
    same([...cards, ...rest], c.strong(c.position.hand, c));
    expect([cards.every(c.beatsAllTheirs), needed]).toEqual([true, c.us]);
    if (cards.length < needed) return;
    for (const { hands, ranking } of c.deals.slice(0, 10)) {
      const { rules, score, history, seat } = c.position;
      expect(solve(engine.startGame({ rules, score, history, hands, announced: ranking }))).toBe(engine.teamOf(seat));
    }
  },
  hand({ cards, size, isGuess }, { position: { hand }, deals }) {
    const isStrong = (card) => share(deals, ({ ranking }) => ranking.role[card] !== 'plain') >= (isGuess ? 0.6 : 0.999);
    same(cards, hand.filter(isStrong));
    expect(size).toBe(hand.length);
  },
  partner({ cards, linke, small, by }, c) {
    const kindOf = (card) =>
      cards.includes(card) ? card : engine.isSmallTrump(c.ranking, card) ? 'small' : c.ranking.role[card];
    const isTold = (card) => by !== 'top-signs' || cards.includes(card) || isTop(c.ranking.role[card]);
    const hands = c.deals.map((deal) =>
      c.strong(c.heldBy('partner', deal), deal).filter(isTold).map(kindOf).sort().join(),
    );
    same([[...cards, ...Array(linke).fill('linke'), ...Array(small).fill('small')].sort().join()], hands);
  },
  unbeatable({ cards }, c) {
    expect(cards.every(c.beatsAllTheirs)).toBe(true);
    expect(c.deals.every((deal) => cards.every((card) => c.heldBy('partner', deal).includes(card)))).toBe(true);
  },
  threats({ over, cards, chance }, c) {
    const { role } = c.ranking;
    const isAbove = (card) =>
      engine.isCard(over) ? engine.beats(c.ranking, card, over) : isTop(role[card]) && role[card] !== over;
    same(cards, c.deals.flatMap((deal) => c.heldBy('opponents', deal)).filter(isAbove));
    close(
      chance,
      share(c.deals, (deal) => c.heldBy('opponents', deal).some(isAbove)),
    );
  },
  'no-trick-to-spare': ({ side }, c) => expect(side === 'us' ? c.them : c.us).toBe(1),
  trick({ card, holder, answer, chance, beatable, decides }, c) {
    same(
      [card],
      c.deals.map((deal) => lyingIn(c, deal)),
    );
    const seats = holder === 'self' ? [c.position.seat] : c.seatsOf(holder);
    expect(seats.flatMap((seat) => engine.playedBy(c.table, seat))).toContain(card);
    expect(!answer || (c.position.hand.includes(answer) && engine.beats(c.ranking, answer, card))).toBe(true);
    close(chance, trickOf(c));
    if (beatable === 0 && !answer) close(chance, holder === 'opponents' ? 0 : 1);
    expect(decides).toBe(decidesAt(c));
  },
  inference({ clue, who, holding, chance, without, passed }, c) {
    const seats = c.seatsOf(who);
    const unread = (deal) => seats.reduce((weight, seat) => weight / deal.clues[clueAt(clue, seat)], deal.weight);
    close(
      chance,
      share(c.deals, (deal) => c.has(who, holding, deal)),
    );
    close(
      without,
      share(c.deals, (deal) => c.has(who, holding, deal), unread),
    );
    expect(Math.abs(chance - without)).toBeGreaterThan(0.1);
    if (clue === 'schlag' || clue === 'trumpf') expect(seats).toEqual([engine.announcersOf()[clue]]);
    if (clue === 'raise' || clue === 'hold')
      expect(seats.some((seat) => c.position.history.includes(`${seat}:${clue}`))).toBe(true);
    if (!passed) return;
    const { cards } = [...c.table.finished, c.table.trick].find((trick) => trick.cards.includes(passed));
    const answer = engine.playedBy(c.table, seats[0]).find((card) => cards.indexOf(card) > cards.indexOf(passed));
    expect(engine.beats(c.ranking, answer, passed)).toBe(false);
  },
  'no-trumps'({ who }, c) {
    expect(c.deals.flatMap((deal) => c.heldBy(who, deal)).filter((card) => c.ranking.role[card] === 'trumpf')).toEqual(
      [],
    );
  },
  announcement(reason, { deals }) {
    for (const part of ['schlag', 'trumpf'])
      close(
        reason[`${part}Chance`],
        share(deals, ({ ranking }) => ranking[part] === reason[part]),
      );
  },
  score({ special, value }, { position: { rules, score, seat } }) {
    const team = special === 'extra-point-useless' ? seat % 2 : 1 - (seat % 2);
    expect(score[team] + value).toBeGreaterThanOrEqual(rules.target);
  },
  hope({ who, holding, win }, c) {
    const lucky = c.deals.filter((deal) => c.has(who, holding, deal) === (who === 'partner'));
    close(win, winOf({ ...c, deals: lucky }));
    expect(win).toBeGreaterThan(c.advice.win);
  },
  'stay-with'({ holding, chance, holds }, c) {
    close(
      chance,
      share(c.weighed, (deal) => c.has('opponents', holding, deal)),
    );
    close(holds, holdsIn(c.weighed.filter((deal) => c.has('opponents', holding, deal))));
  },
  'go-without'({ holding, chance, goes }, c) {
    close(
      chance,
      share(c.weighed, (deal) => c.has('opponents', holding, deal)),
    );
    close(goes, 1 - holdsIn(c.weighed.filter((deal) => !c.has('opponents', holding, deal))));
  },
  'stay-anyway'({ cause, holds }, c) {
    close(holds, holdsIn(c.weighed));
    expect(holds).toBeGreaterThan(cause === 'style' || cause === 'score' ? 0.999 : 0.6);
    if (cause === 'tricks') expect(c.them).toBe(1);
    if (cause === 'trick') expect(trickOf(c)).toBeLessThanOrEqual(0.4);
  },
  card({ action, does, lying, isPartners, isLast, isLost, beatenBy, trick, decides, keeps }, c) {
    const { cards, leader } = c.table.trick;
    const doesIn = (deal) =>
      cards.length === 0 ? 'leads' : engine.beats(deal.ranking, action, lyingIn(c, deal)) ? 'takes' : 'stays-under';
    if (does) same([does], c.deals.map(doesIn));
    if (lying)
      same(
        [lying],
        c.deals.map((deal) => lyingIn(c, deal)),
      );
    close(trick, trickOf(c, action));
    expect([isLast, decides]).toEqual([cards.length === 3, decidesAt(c)]);
    expect(keeps.every((card) => c.position.hand.includes(card) && engine.beats(c.ranking, card, action))).toBe(true);
    const after = c.seatsOf('opponents').filter((seat) => engine.placeOf(seat, leader) > cards.length);
    const theirs = c.deals.flatMap(({ hands }) => after.flatMap((seat) => hands[seat]));
    const partners = c.seatsOf('partner').filter((seat) => engine.placeOf(seat, leader) > cards.length);
    const isSaved = ({ hands, ranking }) =>
      partners.some((seat) => hands[seat].some((card) => engine.beats(ranking, card, lying)));
    if (c.position.schlag) expect(isLost).toBe(does === 'stays-under' && !isPartners && !c.deals.some(isSaved));
    if (isLost) expect(trick).toBe(0);
    if (c.position.schlag)
      same(
        beatenBy,
        theirs.filter((card) => engine.beats(c.ranking, card, isPartners && does === 'stays-under' ? lying : action)),
      );
  },
  role({ action, role, chance }, { deals }) {
    const roles = role === 'schlag' ? ['rechte', 'linke'] : [role];
    close(
      chance,
      share(deals, ({ ranking }) => roles.includes(ranking.role[action])),
    );
  },
  draws({ action, chance }, c) {
    const draws = (deal) => {
      const [, left, , right] = c.tricksOf(deal, action)[c.table.finished.length];
      return c.takesTrick(deal, action) && c.strong([left, right], deal).length > 0;
    };
    expect(share(c.deals, draws)).toBeGreaterThanOrEqual(chance - 1e-9);
  },
  worse({ action, fault, trick, later }, c) {
    const [best] = c.advice.best;
    close(trick, trickOf(c, action));
    const takesLater = (deal) =>
      c.tricksOf(deal, best).some((cards) => cards[engine.winnerOf(deal.ranking, cards)] === action);
    close(later, share(c.deals, takesLater));
    const gain = trick - trickOf(c, best);
    expect(winOf(c, best) - winOf(c, action) < 0.005).toBe(fault === 'bidding');
    if (fault !== 'bidding') expect(gain <= -0.1).toBe(fault === 'loses-trick');
    if (fault === 'too-dear' || fault === 'wasted') expect(gain >= 0.1).toBe(fault === 'too-dear');
  },
  schlag({ action, cards, left }, c) {
    for (const deal of c.deals.slice(0, 10)) {
      const { role } = c.outcomeOf(deal, action).lookup.ranking;
      const all = engine.deckOf(c.position.rules.deck).filter((card) => ['rechte', 'linke'].includes(role[card]));
      same(
        cards,
        all.filter((card) => c.position.hand.includes(card)),
      );
      expect(left).toBe(all.length - cards.length);
    }
  },
  'high-anyway'({ action }, { advice }) {
    expect(engine.RANKS.indexOf(action)).toBeGreaterThan(engine.RANKS.indexOf(advice.best[0]));
  },
  trumpf({ action, guter, rechte, cards }, c) {
    const own = (role) => c.position.hand.filter((card) => rolesWith(c, { trumpf: action })[card] === role);
    expect([guter, rechte]).toEqual([own('guter')[0] ?? null, own('rechte')[0] ?? null]);
    same(cards, own('trumpf'));
  },
  'linke-anyway'({ action, card }, c) {
    expect([action, c.advice.best[0]].map((trumpf) => rolesWith(c, { trumpf })[card])).toEqual(['rechte', 'linke']);
  },
  'their-rechte'({ action, chance }, c) {
    const role = rolesWith(c, { trumpf: action });
    close(
      chance,
      share(c.deals, (deal) => c.heldBy('opponents', deal).some((card) => role[card] === 'rechte')),
    );
  },
};

const times = (count, about) => Array.from({ length: count }, (_, index) => decisionFrom(`${about} ${index}`, about));
const [call, tirol] = [{ about: 'stake', opponent: 'strong' }, { rules: PRESETS.tirol }];
const unnamed = { schlag: undefined, trumpf: undefined };
const blind = { ...unnamed, rules: PRESETS['suedtirol-blind'], seat: 2 };

/** Random decisions, and a few that bring out the rare kinds. */
const DECISIONS = [
  ...times(14, 'stake'),
  ...times(6, 'card'),
  { ...call, position: positionOf(UNBEATABLE) },
  { ...call, position: positionOf(HOPELESS), opponent: 'stubborn' },
  { ...call, position: positionOf('E8 S9 H9', 'H7 HA H8 H10 SA S8 SK S10 HK') },
  { ...call, position: positionOf(MIDDLING, '', { signs: { cards: ['HK'], linke: 1 } }) },
  {
    about: 'card',
    position: positionOf('S9 SK LA', 'EA L7 EK E9 SA H9 L8 S10 H7 H8 H10', { ...blind, winners: [1, 3] }),
  },
  ...[HOPELESS, UNBEATABLE].map((hand) => ({
    ...call,
    position: positionOf(hand, '1:raise 0:hold 0:raise 1:hold 1:raise', { score: [0, 7] }),
  })),
  {
    ...call,
    position: positionOf('E9 HU L8 H8 EK', '', {
      rules: PRESETS.bayern,
      schlag: '7',
      trumpf: 'H',
      seat: 3,
      score: [10, 14],
    }),
  },
  {
    ...call,
    position: positionOf('S10 LK HU SA', 'H9 H7 H8 E9 LA H10 L10', { schlag: '9', trumpf: 'E', seat: 2 }),
    opponent: 'timid',
  },
  { ...call, position: positionOf('LK L10 HO HA', 'LA H7 L7 E8', tirol) },
  { about: 'card', position: positionOf('LO LA LK L10 H7', '', tirol) },
  { about: 'schlag', position: positionOf('H8 E8 HA EA S9', '', unnamed) },
  { about: 'trumpf', position: positionOf('HO LA LK L10 E8', '', { seat: 3, trumpf: undefined }) },
  { about: 'trumpf', position: positionOf('LO LA L8 E8 S9', '', { seat: 3, trumpf: undefined }) },
];

const cases = DECISIONS.map((decision) => engine.attempt(() => caseOf(decision))).filter(
  (each) => !(each instanceof engine.RuleError),
);

test('the recorded deals are those behind the verdict', () => {
  for (const c of cases) {
    expect(c.deals).toHaveLength(c.advice.deals);
    if (c.advice.stake) close(c.advice.win, winOf(c));
    expect(c.advice.reasons.length).toBeGreaterThan(0);
  }
});

test.each(Object.entries(CHECKS))('every reason "%s" is true of its deals', (code, check) => {
  const found = cases.flatMap((c) =>
    c.advice.reasons.filter((reason) => reason.code === code).map((reason) => [reason, c]),
  );
  expect(found.length).toBeGreaterThan(0);
  for (const [reason, c] of found) check(reason, c);
});

test('every reason has a check, and words in each language whatever was chosen', () => {
  const speakers = LOCALES.map((locale) => createSpeaker(locale, messagesFor(locale)));
  for (const { advice } of cases) {
    expect(advice.reasons.filter(({ code }) => !CHECKS[code])).toEqual([]);
    const lines = advice.options.flatMap(({ action }) => linesOf(tellAdvice(advice, action)));
    for (const { say } of speakers)
      expect(lines.map((line) => say(line)).filter((said) => !/^\p{Lu}[^[\]{}]+[.!]$/u.test(said))).toEqual([]);
  }
});

test('no threat points away from the winning chance', () => {
  const gaps = cases.flatMap(({ advice: { reasons, win } }) =>
    reasons.filter(({ code }) => code === 'threats').map(({ chance }) => Math.abs(1 - chance - win)),
  );
  expect(Math.max(...gaps)).toBeLessThanOrEqual(0.5);
});

test('once the own last card lies, the card that beats it is named', () => {
  const history = 'EA E9 E8 E10 H8 HA H9 H10 SA S9 S8 S10 EK EU H7 L8 S7 1:raise';
  const { reasons } = advise(positionOf('', history), { about: 'stake', opponent: 'solid', quick: true });
  expect(reasons).toContainEqual(expect.objectContaining({ code: 'threats', over: 'S7', cards: ['HK'] }));
});

test('finding the reasons changes no figure, and only a finished verdict pays for them', () => {
  const [position, options] = [positionOf(MIDDLING, '1:raise'), { about: 'stake', quick: true }];
  const { reasons, roles, ...figures } = advise(position, options);
  expect([reasons.length > 0, roles.HK]).toEqual([true, 'kritisch']);
  expect(advise(position, { ...options, explains: false })).toEqual(figures);
  expect(analyse(position, options).next().value.reasons).toBeUndefined();
  expect(checkPuzzle(LAST_CHANCE, { about: 'card' }).advice.reasons).toBeUndefined();
});
