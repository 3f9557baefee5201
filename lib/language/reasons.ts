import {
  WELI,
  calledValue,
  cardsWithRole,
  challengedCard,
  gespanntFrom,
  isNarrowLead,
  partnerOf,
  placeOf,
  suitOf,
  teamOf,
  type Asked,
  type Card,
  type Comparison,
  type FollowVerdict,
  type Play,
  type Ranking,
  type Refusal,
  type RuleError,
  type Seat,
  type Spoken,
  type Stake,
  type TalkAnswer,
  type TalkQuestion,
  type Team,
} from '@/lib/engine';
import type { Case, NounId } from './grammar';
import { line, type Line } from './speaker';

const NICKNAMES: Partial<Record<Card, NounId>> = { HK: 'maxi', S7: 'belli', E7: 'spitz' };

/** Noun tokens for a list in a sentence. */
export const named = (cards: readonly Card[], form: Case = 'nom'): string[] => cards.map((card) => `[${card}:${form}]`);

export const nicknameOf = (card: Card): NounId | undefined => NICKNAMES[card];

/** The word on a card's label; a plain card has none. */
export function roleNounOf(ranking: Ranking, card: Card): NounId | null {
  const role = ranking.role[card];
  if (role === 'plain') return null;
  return role === 'kritisch' ? (nicknameOf(card) ?? role) : role;
}

export function refusalLine({ code, ...data }: Refusal): Line {
  return line(`refusal.${code}`, data);
}

export const ruleErrorLines = ({ refusal, step }: RuleError): Line[] => [
  ...(step ? [line('refusal.at-step', { step })] : []),
  refusalLine(refusal),
];

/** What a card is in this game, and why. */
export function roleLine(ranking: Ranking, card: Card): Line {
  const role = ranking.role[card];
  const values = { card, schlag: ranking.schlag, trumpf: ranking.trumpf };
  const nickname = nicknameOf(card);
  if (role === 'kritisch' && nickname) return line('reason.is.nicknamed', { card, nickname });
  if (role === 'rechte' && ranking.schlag === 'W') return line('reason.is.weli-rechte');
  if (role === 'guter' && ranking.schlag === 'A') return line('reason.is.guter-above-sau', values);
  if (role === 'trumpf' && card === WELI && ranking.rules.weli === 'trumpf') return line('reason.is.weli-trumpf');
  return line(`reason.is.${role}`, values);
}

/** Why one card stands above another, with the two cards by name. `lead` is the trick's first card. */
export function comparisonLines(ranking: Ranking, { winner, loser, reason }: Comparison, lead: Card = winner): Line[] {
  const cards = { winner, loser };
  switch (reason) {
    case 'higher-kritische':
      return [
        roleLine(ranking, winner),
        line('reason.higher-kritische', { ...cards, order: named(cardsWithRole(ranking, 'kritisch')) }),
      ];
    case 'first-linke':
      return [line('reason.first-linke', { ...cards, schlag: ranking.schlag })];
    case 'higher-trumpf':
      return [...(loser === WELI ? [roleLine(ranking, loser)] : []), line('reason.higher-trumpf', cards)];
    case 'higher-in-suit':
      return [line('reason.higher-in-suit', cards)];
    case 'suit-not-led':
      return [line('reason.suit-not-led', { ...cards, suit: suitOf(lead) })];
    default:
      return [
        roleLine(ranking, loser),
        roleLine(ranking, winner),
        line('reason.beats', { winner: ranking.role[winner], loser: ranking.role[loser] }),
      ];
  }
}

/** Why a player must follow, or need not. */
export function followLines(ranking: Ranking, lead: Card | undefined, { reason, forced }: FollowVerdict): Line[] {
  if (reason === 'leading' || !lead) return [line('reason.follow.leading')];
  if (reason !== 'must-follow') return [line(`reason.follow.${reason}`, { lead })];
  const linkeAllowed = String(ranking.rules.follow.linkeAllowed).replace('-', '');
  const kritische = ranking.rules.kritische.length > 0;
  return [line('reason.follow.must-follow', { lead, held: named(forced, 'acc'), linkeAllowed, kritische })];
}

/** The card that a challenge brought to light, if one ended the game. */
export function shownCardLines(play: Play, viewer: Seat): Line[] {
  const shown = challengedCard(play);
  if (!shown) return [];
  const meets = play.table.stake.result?.team === teamOf(shown.seat);
  return [line('table.shown', { place: placeOf(shown.seat, viewer, play.ranking.rules), card: shown.card, meets })];
}

export const questionLine = (question: TalkQuestion): Line => line(`table.question.${question}`);
export const spokenAnswerLine = (answer: TalkAnswer): Line => line('table.answer', { answer });

/** Who asked the partner what, and the answer once it is given. */
export function talkLines({ seat, question, answer }: Asked & Partial<Spoken>, viewer: Seat): Line[] {
  const [place, partner] = [placeOf(seat, viewer), placeOf(partnerOf(seat), viewer)];
  return [
    line('table.asks', { place, question: questionLine(question) }),
    ...(answer ? [line('table.answers', { place: partner, answer: spokenAnswerLine(answer) })] : []),
  ];
}

/** Who is gespannt, told to the team `we`. */
export function gespanntLine({ rules, score, standing }: Stake, we: Team): Line {
  const [ours, theirs] = we === 0 ? score : score.toReversed();
  const values = { from: gespanntFrom(rules), target: rules.target, ours, theirs };
  if (!('team' in standing)) return line(`reason.gespannt.${standing.reason}`, values);
  return line(standing.team === we ? 'reason.gespannt.we' : 'reason.gespannt.they', values);
}

/** What the score makes the game worth; `stake` is the opening one. */
export function openingValueLine(stake: Stake): Line {
  const { rules, standing, value } = stake;
  return line(`reason.value.${isNarrowLead(standing) ? 'narrow' : standing.reason}`, {
    chooses: stake.offer !== null,
    value,
    offered: calledValue(stake),
    minLead: rules.gespannt.minLead,
  });
}
