import type { Opponent } from '@/lib/coach/types';
import {
  DEFAULT_PENALTY,
  announcersOf,
  gespanntFrom,
  isCallMove,
  perTeam,
  possibleAnnouncements,
  rankingOf,
  refuse,
  type Announcement,
  type Card,
  type Move,
  type Penalty,
  type PerSeat,
  type PerTeam,
  type Position,
  type Rules,
  type Score,
  type Seat,
  type Team,
} from '@/lib/engine';
import type { PresetId } from '@/lib/house/settings/presets';
import { positionInDeal } from './dealt';
import { NO_CLUB_SIGNS, type ClubSigns } from '@/lib/house/signs/signals';
import type {
  CardsOnTable,
  ClaimCardsTask,
  DeduceTask,
  FindCardTask,
  IsGespanntTask,
  KindName,
  PlayACardTask,
  Task,
  WhatToAnnounceTask,
  WhichCardWinsTask,
  WhoseTurnTask,
} from './task';

/** Points, or a distance from a mark that moves with the rules, as in `target-2` or `gespannt`. */
export interface ScoreTerm {
  from: 'zero' | 'target' | 'gespannt';
  plus: number;
}

/** A scenario as its author wrote it: no rules and no answer. Each kind reads the fields it needs. */
export interface Spec extends Partial<Announcement>, Pick<Position, 'signs' | 'known' | 'winners'> {
  kind: KindName;
  /** The reason or action that the scenario is there for. It never judges an answer. */
  teaches: string;
  fallback?: PresetId;
  cards?: readonly Card[];
  trick?: readonly Card[];
  hand?: readonly Card[];
  /** In place of `hand`: all four hands as dealt, shown if `open`. */
  deal?: PerSeat<readonly Card[]>;
  open?: boolean;
  history?: readonly Move[];
  score?: PerTeam<ScoreTerm>;
  otherScore?: PerTeam<ScoreTerm>;
  partien?: readonly PerTeam<ScoreTerm>[];
  dealer?: Seat;
  duty?: WhoseTurnTask['duty'];
  nextGame?: boolean;
  offender?: Team;
  penalty?: Pick<Penalty, 'points' | 'mode'>;
  seat?: Seat;
  leader?: Seat;
  winner?: Team;
  opponent?: Opponent;
  find?: FindCardTask['find'];
  goal?: PlayACardTask['goal'];
  ask?: WhichCardWinsTask['ask'] | IsGespanntTask['ask'] | DeduceTask['ask'];
  claim?: ClaimCardsTask['claim'];
  about?: WhatToAnnounceTask['about'];
}

function scoreUnder(rules: Rules, terms: Spec['score']): Score {
  const marks = { zero: 0, target: rules.target, gespannt: gespanntFrom(rules) };
  return perTeam((team) => (terms ? marks[terms[team].from] + terms[team].plus : 0));
}

/** Without an announcement, one is looked for that leaves every card plain. */
function cardsOnTable(rules: Rules, { schlag, trumpf }: Spec, cards: readonly Card[] = []): CardsOnTable {
  if (schlag && trumpf) return { rules, schlag, trumpf, cards };
  const quiet = possibleAnnouncements(rules).find((each) =>
    cards.every((card) => rankingOf(rules, each).role[card] === 'plain'),
  );
  return quiet ? { rules, ...quiet, cards, plain: true } : refuse({ code: 'announcement-missing' });
}

/** Telling cards apart by eye does not depend on their roles. */
function cardsToName(rules: Rules, spec: Spec): CardsOnTable {
  if (spec.schlag) return cardsOnTable(rules, spec, spec.cards);
  return { rules, ...possibleAnnouncements(rules)[0], cards: spec.cards ?? [], plain: true };
}

export function taskOf(spec: Spec, rules: Rules, club: ClubSigns = NO_CLUB_SIGNS): Task {
  const { kind, schlag, trumpf, signs, known, winners, seat = 0, hand = [], history = [] } = spec;
  const score = scoreUnder(rules, spec.score);
  const written: Position = { rules, schlag, trumpf, seat, hand, history, score, signs, known, winners };
  const position = spec.deal ? positionInDeal(written, spec.deal, spec.open) : written;
  switch (kind) {
    case 'FindCard':
      return { kind, ...cardsToName(rules, spec), find: spec.find ?? 'rechte' };
    case 'WhichCardWins':
      return {
        kind,
        ...cardsOnTable(rules, spec, spec.trick),
        leader: spec.leader ?? 1,
        ask: spec.ask === 'team' ? 'team' : 'card',
      };
    case 'RankCards':
      return { kind, ...cardsOnTable(rules, spec, spec.cards) };
    case 'PlayACard':
      return { kind, position, goal: spec.goal ?? 'cheapest' };
    case 'ShouldYouRaise':
    case 'HoldOrGo':
      return { kind, position, opponent: spec.opponent ?? 'solid' };
    case 'MayYouRaise':
      return { kind, position };
    case 'TwoScores':
      return { kind, position, otherScore: scoreUnder(rules, spec.otherScore), opponent: spec.opponent ?? 'solid' };
    case 'WhatToAnnounce': {
      const about = spec.about ?? 'schlag';
      return { kind, position: { ...position, seat: announcersOf()[about] }, about };
    }
    case 'ReadSigns':
    case 'GiveSigns':
      return { kind, ...cardsOnTable(rules, spec, hand), club };
    case 'UseSigns':
      return spec.goal
        ? { kind, position, club, about: 'card' }
        : { kind, position, club, about: 'stake', opponent: spec.opponent ?? 'solid' };
    case 'StillOut':
      return { kind, position };
    case 'ClaimCards':
      return { kind, ...cardsToName(rules, spec), claim: spec.claim ?? 'maschine' };
    case 'Deduce':
      return {
        kind,
        position,
        ask: spec.ask === 'schlag' ? 'schlag' : 'trumpf',
      };
    case 'WhoseTurn':
      return { kind, rules, dealer: spec.dealer ?? 0, duty: spec.duty ?? 'lead', nextGame: spec.nextGame ?? false };
    case 'WhatAPenaltyCosts':
      return { kind, rules, score, offender: spec.offender ?? 0, penalty: { ...DEFAULT_PENALTY, ...spec.penalty } };
    case 'WhoHasTheEvening':
      return { kind, rules, partien: (spec.partien ?? []).map((each) => scoreUnder(rules, each)) };
    case 'IsGespannt':
      return { kind, rules, score, ask: spec.ask === 'bid' || spec.ask === 'value' ? spec.ask : 'who' };
    case 'WhatIsWritten':
      return { kind, rules, score, calls: history.filter(isCallMove), winner: spec.winner };
  }
}
