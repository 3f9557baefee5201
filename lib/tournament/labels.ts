import { formatTime } from '@/lib/house/dates';
import { line, type Line, type Speaker } from '@/lib/language';
import type { DeskEvent } from './events';
import type { Row, Standings } from './standings';
import { figureOf, type Figure } from './tally';
import { hasBegun, missingIn, preliminariesOf, type Round, type Table, type Tournament } from './tournament';

/** A to Z, then A2 to Z2, and so on. */
export const letterOf = (group: number): string =>
  String.fromCharCode(65 + (group % 26)) + (group < 26 ? '' : Math.floor(group / 26) + 1);

export const roundLabel = ({ bracket }: Pick<Round, 'bracket'>, index: number): Line =>
  bracket ? line('desk.round.finals', { size: bracket.length }) : line('desk.round.number', { number: index + 1 });

export const drawNote = ({ seed, changedByHand }: Round): Line[] => [
  ...(seed ? [line('desk.round.seed', { seed })] : []),
  ...(changedByHand ? [line('desk.round.by-hand')] : []),
];

/** How far the standings reach, since several are pinned up in one evening. */
export function progressNote(tournament: Tournament): Line[] {
  const rounds = preliminariesOf(tournament);
  const number = rounds.findLastIndex(hasBegun) + 1;
  const complete = rounds.slice(0, number).every((round) => missingIn(round).length === 0);
  return number > 0 && !tournament.rounds.slice(rounds.length).some(hasBegun)
    ? [line('desk.standings.as-of', { number, complete })]
    : [];
}

/** What a table of this round plays for. */
export function tableNotes({ groups = [] }: Round): (table: Table) => Line[] {
  const groupOf = new Map(groups.length > 1 ? groups.flatMap((group, at) => group.map((number) => [number, at])) : []);
  return ({ pairs, third }) => {
    const group = groupOf.get(pairs[0]);
    if (group !== undefined) return [line('desk.group', { letter: letterOf(group) })];
    return third ? [line('desk.round.third')] : [];
  };
}

export const figureLabel = ({ countsWins }: Pick<Standings, 'countsWins'>, figure: Figure): Line =>
  line(`desk.figure.${figure === 'score' && countsWins ? 'score-wins' : figure}`);

export function figureText({ tally }: Row, figure: Figure, { locale }: Speaker): string {
  const value = figureOf(tally, figure);
  if (figure === 'ratio') return value.toLocaleString(locale, { minimumFractionDigits: 3, useGrouping: false });
  return figure === 'difference' && value > 0 ? `+${value}` : String(value).replace('-', '−');
}

export const dayLabel = (time: number, { locale }: Speaker): string => formatTime(time, locale, { dateStyle: 'long' });

/** What undo would take back. */
export function eventLabel(event: DeskEvent): Line {
  switch (event.did) {
    case 'enter':
      if (event.pairs.length + event.singles.length > 1)
        return line('desk.did.enter-many', { pairs: event.pairs.length, singles: event.singles.length });
      return event.pairs.length > 0
        ? line('desk.did.enter', { number: event.pairs[0].number })
        : line('desk.did.enter-single', { name: event.singles[0] ?? '' });
    case 'drop-single':
      return line('desk.did.drop-single', { name: event.name });
    case 'rename':
      return line('desk.did.rename', { number: event.pair.number });
    case 'remove':
    case 'withdraw':
    case 'return':
      return line(`desk.did.${event.did}`, { number: event.number });
    case 'swap':
      return line('desk.did.swap', { a: event.pairs[0], b: event.pairs[1] });
    case 'result':
      return line(event.result ? 'desk.did.result' : 'desk.did.clear', { table: event.table + 1 });
    case 'playoff':
      return line('desk.did.playoff', { number: event.playoff.winner });
    default:
      return line(`desk.did.${event.did}`);
  }
}
