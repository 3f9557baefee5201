import { isBlind, type Rules } from '@/lib/engine';
import type { Shift } from '../bidding/styles';
import type { OddsOptions, Opponent, Seed } from '../types';

/** How an analysis is made. The public options choose one; bots and the puzzle bar vary it. */
export interface SamplingPlan {
  opponent: Opponent;
  seed: Seed;
  /** Whether announcements and cards played make some deals likelier than others. */
  readsTable: boolean;
  readsCalls: boolean;
  /** The share of deals judged by the open-card solver; the others are played out with hidden cards. */
  solvedShare: number;
  shift: Shift;
  deals: number;
  /** More deals are drawn while the margin is wider than this. */
  maxMargin: number;
}

const QUICK_DEALS = 500;
const FULL_DEALS = 10_000;
const OPEN_CARDS_DEALS = 4_000;
/** A blind deal costs more to imagine, so fewer are drawn in the same time. */
const BLIND_SHARE = 0.7;
const MAX_MARGIN = 0.02;

export function planOf(
  rules: Rules,
  { assume = 'table', opponent = 'solid', seed = 0, quick = false }: OddsOptions,
): SamplingPlan {
  const table = assume === 'table';
  const deals = quick ? QUICK_DEALS : table ? FULL_DEALS : OPEN_CARDS_DEALS;
  return {
    opponent,
    seed,
    readsTable: table,
    readsCalls: table,
    solvedShare: table ? 0 : 1,
    shift: { raise: 0, go: 0 },
    deals: isBlind(rules) ? Math.round(deals * BLIND_SHARE) : deals,
    maxMargin: quick ? 1 : MAX_MARGIN,
  };
}
