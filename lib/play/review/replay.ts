import { RuleError, applyStep, attempt, resultOf, startRound, type Result, type Round } from '@/lib/engine';
import { PARTIE_LINK, gamesOf, type GameInPartie, type PartieRecord } from '@/lib/play/practice/record';
import { readLink, type LinkFault } from '@/lib/storage/link';

/** A finished game, laid out to step through. */
export interface Replay extends GameInPartie {
  steps: readonly string[];
  /** `moments[n]` is the round after `n` steps. */
  moments: Round[];
  result: Result;
}

/** An unfinished game is left out: it would show cards that are still hidden at the table. */
export const replaysOf = (record: PartieRecord): Replay[] =>
  gamesOf(record).flatMap((game, index) => {
    const result = resultOf(game.round);
    if (!result) return [];
    const { pack, steps } = record.games[index];
    const moments = [startRound(record.rules, game.round.score, pack)];
    for (const step of steps) moments.push(applyStep(moments[moments.length - 1], step));
    return [{ ...game, steps, moments, result }];
  });

/** The record as it stood after game `index`, so that its link opens that game. */
export const upToGame = (record: PartieRecord, index: number): PartieRecord => ({
  ...record,
  games: record.games.slice(0, index + 1),
});

export type Opened =
  | { record: PartieRecord; replays: Replay[] }
  | { fault: LinkFault }
  /** `game` counts from 1. */
  | { broken: RuleError; game: number };

export function openPartie(fragment: string): Opened {
  const link = readLink(PARTIE_LINK, fragment);
  if ('fault' in link) return link;
  const record = link.data;
  const replays = attempt(() => replaysOf(record));
  if (!(replays instanceof RuleError)) return { record, replays };
  const breaksBy = (index: number): boolean => attempt(() => gamesOf(upToGame(record, index))) instanceof RuleError;
  return { broken: replays, game: record.games.findIndex((_, index) => breaksBy(index)) + 1 };
}

/** Whether game `index` of a link was played on this device. */
export function isOwnGame(own: PartieRecord | null, record: PartieRecord, index: number): boolean {
  const textOf = ({ startedAt, games }: PartieRecord): string => JSON.stringify([startedAt, games[index]]);
  return own !== null && textOf(own) === textOf(record);
}
