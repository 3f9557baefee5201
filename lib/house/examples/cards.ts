import {
  HAND_SIZE,
  SEATS,
  SUITS,
  TRICK_SIZE,
  WELI,
  answersCall,
  checkCards,
  compareCards,
  deckOf,
  judgeFollowing,
  rankOf,
  schlagInTrumpf,
  suitOf,
  whyNotBound,
  type Card,
  type Role,
  type Rules,
} from '@/lib/engine';
import { comparisonLines, followLines } from '@/lib/language/reasons';
import { line } from '@/lib/language/speaker';
import {
  aboveRechte,
  kritischeOf,
  ordinary,
  rankingAt,
  telling,
  type Example,
  type ExampleMaker,
  type Scene,
} from './scene';

function duel(scene: Scene, cards: readonly Card[]): Example {
  const { rules, announcement } = scene;
  const ranking = rankingAt(scene);
  checkCards(rules, cards);
  const comparison = compareCards(ranking, cards[0], cards[1]);
  return {
    announcement,
    table: cards,
    winner: comparison.winner,
    lines: comparisonLines(ranking, comparison, cards[0]),
    task: () => ({ kind: 'WhichCardWins', rules, ...announcement, cards, leader: 1, ask: 'card' }),
  };
}

interface Call {
  played: Card[];
  held: Card[];
  asPartner?: boolean;
}

/**
 * The first trick, with `held` and a plain card in hand. Where only announcers are bound the reader is the Geber,
 * who plays last, so plain cards fill the trick.
 */
function following(scene: Scene, { played, held, asPartner }: Call): Example {
  const { rules, tables, announcement } = scene;
  const ranking = rankingAt(scene);
  const announcer = !asPartner && tables.some(({ follow }) => follow.who === 'announcers');
  const plain = ordinary(scene, 'plain');
  const trick = announcer ? [...played, ...plain.toReversed()].slice(0, TRICK_SIZE - 1) : played;
  const hand = [...held, plain[0]];
  checkCards(rules, [...trick, ...hand]);
  const verdict = judgeFollowing(ranking, { trick, trickNumber: 1, announcer }, hand);
  const dealt = [...held, ...plain].slice(0, HAND_SIZE);
  return {
    announcement,
    table: trick,
    hand,
    legal: verdict.legal,
    lines: [line('example.seat', { announcer }), ...followLines(ranking, trick[0], verdict)],
    task: () => ({
      kind: 'PlayACard',
      goal: 'legal',
      position: { rules, ...announcement, seat: SEATS[trick.length], hand: dealt, history: trick, score: [0, 0] },
    }),
  };
}

const bestOf = (scene: Scene, calls: Call[]): Example =>
  following(
    scene,
    telling(scene, calls, (at, call) => following(at, call).legal),
  );

const lowest = (scene: Scene, ...roles: Role[]): Card[] => roles.flatMap((role) => ordinary(scene, role).slice(-1));
const rechteOf = ({ announcement }: Scene): Card => schlagInTrumpf(announcement);
const callsFor = (scene: Scene, lead: Card, trickNumber: number): boolean =>
  whyNotBound(rankingAt(scene), { trick: [lead], trickNumber, announcer: true }) === null;

export const CARD_EXAMPLES = {
  deck: ({ rules: { deck } }) => ({
    table: SUITS.flatMap((suit) => deckOf(deck).findLast((card) => suitOf(card) === suit) ?? []),
    lines: [line('example.deck', { weli: deckOf(deck).includes(WELI) })],
  }),
  kritische(scene) {
    const cards = kritischeOf(scene.tables).toReversed();
    const pairs = [rechteOf(scene), ...cards].flatMap((lead) =>
      cards.filter((card) => card !== lead).map((card) => [lead, card]),
    );
    return duel(scene, telling(scene, pairs, (at, pair) => duel(at, pair).winner) ?? [rechteOf(scene), 'HK']);
  },
  weli(scene) {
    const [lead] = ordinary(scene, 'plain').filter((card) => suitOf(card) !== suitOf(WELI));
    return duel(scene, [lead, WELI]);
  },
  weliAsSchlag: (scene) =>
    duel({ ...scene, announcement: { ...scene.announcement, schlag: 'W' } }, [ordinary(scene, 'trumpf')[0], WELI]),
  guter: (scene) => duel(scene, [rechteOf(scene), aboveRechte(scene)]),
  'follow.when'(scene) {
    const [rechte, [trumpf]] = [rechteOf(scene), ordinary(scene, 'trumpf')];
    const calls = [rechte, trumpf].map((lead) => ({ played: [lead], held: lowest(scene, 'trumpf') }));
    const checks = [
      { question: line('example.calls-later', { lead: rechte }), yes: callsFor(scene, rechte, 2) },
      { question: line('example.calls-trumpf', { lead: trumpf }), yes: callsFor(scene, trumpf, 1) },
    ];
    return { ...bestOf(scene, calls), checks };
  },
  'follow.who': (scene) => ({
    ...following(scene, { played: [rechteOf(scene)], held: lowest(scene, 'trumpf'), asPartner: true }),
    checks: [{ question: line('example.geber-bound'), yes: callsFor(scene, rechteOf(scene), 1) }],
  }),
  'follow.linkeAllowed'(scene) {
    const [[lead], held] = [ordinary(scene, 'trumpf'), lowest(scene, 'trumpf', 'linke')];
    const example = bestOf(
      scene,
      [rechteOf(scene), lead].map((card) => ({ played: [card], held })),
    );
    if (example.table?.[0] === lead || !callsFor(scene, lead, 1)) return example;
    const [, card] = held;
    const yes = answersCall(rankingAt(scene), card, [lead]);
    return { ...example, checks: [{ question: line('example.linke-onto', { card, lead }), yes }] };
  },
  'follow.guterCalls'(scene) {
    const [lead] = ordinary(scene, 'trumpf');
    return {
      ...following(scene, { played: [aboveRechte(scene)], held: lowest(scene, 'trumpf') }),
      checks: [{ question: line('example.calls-trumpf', { lead }), yes: callsFor(scene, lead, 1) }],
    };
  },
  'follow.mayKeep'(scene) {
    const { tables } = scene;
    const [rechte, [trumpf]] = [rechteOf(scene), ordinary(scene, 'trumpf')];
    const guter = tables.some((rules) => rules.guter) ? [aboveRechte(scene)] : [];
    const leads = tables.some((rules) => callsFor({ ...scene, rules }, trumpf, 1)) ? [trumpf, rechte] : [rechte];
    const calls = leads.flatMap((lead) => {
      const tops = [...guter, rechte].filter((card) => card !== lead);
      const hands = [
        [...kritischeOf(tables).slice(0, 1), ...tops],
        ...[...kritischeOf(tables), ...tops].map((card) => [card]),
      ];
      return hands.map((held) => ({ played: [lead], held }));
    });
    return bestOf(scene, calls);
  },
  'follow.endsAfterKritisch': (scene) =>
    bestOf(
      scene,
      kritischeOf(scene.tables).map((card) => ({ played: [rechteOf(scene), card], held: lowest(scene, 'trumpf') })),
    ),
  'follow.kritischRechte'(scene) {
    // Each table leads a Kritische of its own, if need be: elsewhere that card is simply the Rechte.
    const { rules, tables } = scene;
    const leadable = ({ kritische, deck }: Rules): Card[] => kritische.filter((card) => card !== WELI || deck === 36);
    const shared = leadable(rules).filter((card) => tables.every((table) => leadable(table).includes(card)));
    const [card] = [...shared, ...leadable(rules)];
    if (!card) return { lines: [line('example.no-kritisch-rechte')] };
    const announcement = { schlag: rankOf(card), trumpf: suitOf(card) };
    const at = { rules, tables: shared.length > 0 ? tables : [rules], announcement };
    return following(at, { played: [card], held: lowest(at, 'trumpf') });
  },
} satisfies Record<string, ExampleMaker>;
