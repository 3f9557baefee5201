import { isBlind, type Rules } from '@/lib/engine';
import { NO_SHIFT, type Shift } from '../bidding/styles';
import { DEFAULT_OPPONENT, type OddsOptions, type Opponent, type Seed } from '../types';

/** How an analysis is made. The public options choose one; bots and the puzzle bar vary it. */
export interface SamplingPlan {
  opponent: Opponent;
  seed: Seed;
  /** Whether announcements, cards, calls and silences make some deals likelier than others. */
  readsTable: boolean;
  /** Played out with all later calls; played out with no call after this moment; or solved with open cards. */
  judges: 'with-calls' | 'cards-only' | 'open-cards';
  /** A verdict on a call is also given against every other opponent, who gets one deal for so many. Null for no others. */
  dealsPerComparison: number | null;
  shift: Shift;
  deals: number;
  /** More deals are drawn while the margin is wider than this. */
  maxMargin: number;
}

const QUICK_DEALS = 240;
const FULL_DEALS = 2_400;
/** A blind deal costs more to imagine, so fewer are drawn in the same time. */
const BLIND_SHARE = 0.75;
const DEALS_PER_COMPARISON = { quick: 24, full: 12 };
const MAX_MARGIN = 0.02;

export function planOf(
  rules: Rules,
  { assume = 'table', opponent = DEFAULT_OPPONENT, seed = 0, quick = false }: OddsOptions,
): SamplingPlan {
  const deals = quick ? QUICK_DEALS : FULL_DEALS;
  return {
    opponent,
    seed,
    readsTable: assume === 'table',
    judges: assume === 'table' ? 'with-calls' : 'open-cards',
    dealsPerComparison: DEALS_PER_COMPARISON[quick ? 'quick' : 'full'],
    shift: NO_SHIFT,
    deals: isBlind(rules) ? Math.round(deals * BLIND_SHARE) : deals,
    maxMargin: quick ? 1 : MAX_MARGIN,
  };
}
