import { DEFAULT_OPPONENT, OPPONENTS, type Opponent } from '@/lib/coach/types';
import { hasPartners, pick, seated, type Random, type Rules } from '@/lib/engine';
import { writeLink } from '@/lib/storage/link';
import type { TableOptions } from './options';
import { PARTIE_LINK, isOver, newRecord, type PartieRecord } from './record';

/** A new Partie with the bots that the options ask for. */
export function recordFor(
  houseRules: Rules,
  { strength, style, partner, players }: TableOptions,
  now: number,
  random: Random,
): PartieRecord {
  const rules = seated(houseRules, players);
  const bot = { strength, ...(partner && hasPartners(rules) && { partner }) };
  if (style !== 'hidden') return newRecord(rules, { ...bot, style }, now, random);
  return { ...newRecord(rules, { ...bot, style: pick(OPPONENTS, random) }, now, random), hidden: {} };
}

export const isSecret = ({ hidden }: PartieRecord): boolean => hidden !== undefined && !hidden.guess;

/** The style that the coach advises against. Its figures would give a hidden one away. */
export const assumedStyle = ({ hidden, bot }: PartieRecord): Opponent => (hidden ? DEFAULT_OPPONENT : bot.style);

/** There is one guess, after the last game. */
export const withGuess = (record: PartieRecord, guess: Opponent): PartieRecord =>
  isSecret(record) && isOver(record) ? { ...record, hidden: { guess } } : record;

/** The fragment of a Partie's review. Before the guess it is the same whatever the style. */
export const linkTo = (record: PartieRecord): string =>
  writeLink(PARTIE_LINK, isSecret(record) ? { ...record, bot: { ...record.bot, style: DEFAULT_OPPONENT } } : record);
