import {
  RuleError,
  SEATS,
  SUITS,
  TRICK_SIZE,
  WELI,
  announcementShownBy,
  attempt,
  cardsWithRole,
  checkRules,
  compareCards,
  deckOf,
  judgeFollowing,
  knowsAnnouncement,
  mayOpenInLastTrick,
  possibleAnnouncements,
  rankOf,
  rankingOf,
  schlagInTrumpf,
  suitOf,
  whyNotBound,
  type Announcement,
  type Card,
  type Ranking,
  type Role,
  type Rules,
} from '@/lib/engine';
import { comparisonLines, followLines, refusalLine } from '@/lib/words/reasons';
import { line, type Line } from '@/lib/words/speaker';
import type { SettingKey } from './settings';

/** A situation under the club's rules, as the engine judges it. */
export interface Example {
  announcement?: Announcement;
  /** Cards that lie on the table. */
  table?: readonly Card[];
  winner?: Card;
  hand?: readonly Card[];
  legal?: readonly Card[];
  lines: Line[];
  /** Questions that the engine answers with yes or no. */
  checks?: { question: Line; yes: boolean }[];
}

export type ExampleMakers = Partial<Record<SettingKey, (rules: Rules) => Example | null>>;

const SCHLAG_CHOICES = ['O', '9', 'U', '8', '10', 'K', 'A', '7'] as const;
// Never Schell, where the Weli is a trump at every table.
const TRUMPF_CHOICES = ['L', 'E', 'H'] as const;

const guterOf = (rules: Rules, announcement: Announcement): Card | undefined =>
  cardsWithRole(rankingOf(checkRules({ ...rules, guter: true }), announcement), 'guter')[0];

/** An announcement in which no Kritische takes a role away. Four Kritische cannot spoil them all. */
function clearRanking(rules: Rules): Ranking {
  const [announcement] = SCHLAG_CHOICES.filter((rank) => !rules.kritische.some((card) => rankOf(card) === rank))
    .flatMap((schlag) => TRUMPF_CHOICES.map((trumpf) => ({ schlag, trumpf })))
    .filter((each) => guterOf(rules, each));
  return rankingOf(rules, announcement);
}

const ordinary = (ranking: Ranking, role: Role): Card[] => cardsWithRole(ranking, role).filter((card) => card !== WELI);

function duel(ranking: Ranking, lead: Card, answer: Card): Example {
  const comparison = compareCards(ranking, lead, answer);
  const lines = comparisonLines(ranking, comparison, lead);
  return { announcement: ranking, table: [lead, answer], winner: comparison.winner, lines };
}

/**
 * The first trick, with `held` and a plain card in hand. Where only announcers are bound the reader is the Geber,
 * who plays last, so plain cards fill the trick.
 */
function following(ranking: Ranking, played: Card[], held: Card[], asPartner = false): Example {
  const announcer = !asPartner && ranking.rules.follow.who === 'announcers';
  const plain = ordinary(ranking, 'plain');
  const trick = announcer ? [...played, ...plain.toReversed()].slice(0, TRICK_SIZE - 1) : played;
  const hand = [...held, plain[0]];
  const verdict = judgeFollowing(ranking, { trick, trickNumber: 1, announcer }, hand);
  const lines = [line('editor.example.seat', { announcer }), ...followLines(ranking, trick[0], verdict)];
  return { announcement: ranking, table: trick, hand, legal: verdict.legal, lines };
}

function onRechte(rules: Rules, roles: Role[], asPartner = false): Example {
  const ranking = clearRanking(rules);
  const held = roles.flatMap((role) => ordinary(ranking, role).slice(-1));
  return following(ranking, [schlagInTrumpf(ranking)], held, asPartner);
}

export const CARD_EXAMPLES: ExampleMakers = {
  deck: ({ deck }) => ({
    table: SUITS.flatMap((suit) => deckOf(deck).findLast((card) => suitOf(card) === suit) ?? []),
    lines: [line('editor.example.deck', { weli: deckOf(deck).includes(WELI) })],
  }),
  kritische(rules) {
    const ranking = clearRanking(rules);
    return duel(ranking, schlagInTrumpf(ranking), rules.kritische.at(-1) ?? 'HK');
  },
  weli(rules) {
    if (!deckOf(rules.deck).includes(WELI)) return null;
    const ranking = clearRanking(rules);
    const [lead] = ordinary(ranking, 'plain').filter((card) => suitOf(card) !== suitOf(WELI));
    return duel(ranking, lead, WELI);
  },
  weliAsSchlag(rules) {
    const ranking = attempt(() => rankingOf(rules, { schlag: 'W', trumpf: 'L' }));
    if (ranking instanceof RuleError) return { lines: [refusalLine(ranking.refusal)] };
    return duel(ranking, ordinary(ranking, 'trumpf')[0], WELI);
  },
  guter(rules) {
    const ranking = clearRanking(rules);
    const above = guterOf(rules, ranking);
    return above ? duel(ranking, schlagInTrumpf(ranking), above) : null;
  },
  announce(rules) {
    const knowing = SEATS.filter((seat) => knowsAnnouncement(rules, seat)).length;
    const told = line('editor.example.knowing', { knowing });
    if (knowing === SEATS.length) return { lines: [told] };
    const shown = { schlag: 'HO', trumpf: 'L9' } as const;
    const announcement = announcementShownBy(shown);
    const shows = line('editor.example.shown', { first: shown.schlag, second: shown.trumpf, ...announcement });
    return { table: [shown.schlag, shown.trumpf], lines: [shows, told] };
  },
  'follow.when'(rules) {
    const ranking = clearRanking(rules);
    const [rechte, [trumpf]] = [schlagInTrumpf(ranking), ordinary(ranking, 'trumpf')];
    const calls = (lead: Card, trickNumber: number): boolean =>
      whyNotBound(ranking, { trick: [lead], trickNumber, announcer: true }) === null;
    const checks = [
      { question: line('editor.example.calls-later', { lead: rechte }), yes: calls(rechte, 2) },
      { question: line('editor.example.calls-trumpf', { lead: trumpf }), yes: calls(trumpf, 1) },
    ];
    return { ...onRechte(rules, ['trumpf']), checks };
  },
  'follow.who': (rules) => onRechte(rules, ['trumpf'], true),
  'follow.linkeAllowed': (rules) => onRechte(rules, ['trumpf', 'linke']),
  'follow.mayKeep'(rules) {
    const ranking = clearRanking(rules);
    const byTrumpf = rules.follow.when === 'trumpf-led';
    const lead = byTrumpf ? ordinary(ranking, 'trumpf')[0] : schlagInTrumpf(ranking);
    const roles: Role[] = byTrumpf ? ['kritisch', 'guter', 'rechte'] : ['kritisch', 'guter'];
    const held = roles.flatMap((role) => cardsWithRole(ranking, role).slice(0, 1));
    return held.length > 0 ? following(ranking, [lead], held) : null;
  },
  'follow.endsAfterKritisch'(rules) {
    const ranking = clearRanking(rules);
    if (rules.kritische.length === 0) return null;
    return following(ranking, [schlagInTrumpf(ranking), rules.kritische[0]], ordinary(ranking, 'trumpf').slice(-1));
  },
  'follow.kritischRechte'(rules) {
    const announcement = possibleAnnouncements(rules).find(
      (each) => each.schlag !== 'W' && rules.kritische.includes(schlagInTrumpf(each)),
    );
    if (!announcement) return null;
    const ranking = rankingOf(rules, announcement);
    return following(ranking, [schlagInTrumpf(ranking)], ordinary(ranking, 'trumpf').slice(-1));
  },
  'bidding.lastTrickLimit'(rules) {
    if (!rules.bidding.lastTrickLimit) return null;
    const ranking = clearRanking(rules);
    const [lead, ...plain] = ordinary(ranking, 'plain');
    const hand = [...plain.filter((card) => suitOf(card) !== suitOf(lead)).slice(0, 1), ordinary(ranking, 'trumpf')[0]];
    const checks = hand.map((card) => ({
      question: line('editor.example.with-card', { card }),
      yes: mayOpenInLastTrick(ranking, lead, card),
    }));
    return { announcement: ranking, table: [lead], lines: [line('editor.example.last-trick', { lead })], checks };
  },
};
