import type { Position } from '@/lib/engine';
import { planOf, type SamplingPlan } from '../sampling/plan';
import type { Action, Advice, OddsOptions, PuzzleCheck, PuzzleFlaw } from '../types';
import { adviseBy } from './advise';
import { pointWorth, termsOf } from './stake-terms';
import { situationOf } from './study';

/** In Partie chance. */
export const LEAST_LEAD = 0.02;
/** For a call, this many points on the Tafel are enough too. */
const LEAST_POINTS = 0.15;
export const LEAST_STANDARD_ERRORS = 2.33;
const SHIFT = 0.05;
/** The cross-checks only ask which action comes first, which takes fewer deals than a verdict. */
const CROSS_CHECK_DEALS = 1_000;

export interface PuzzleOptions extends Pick<OddsOptions, 'opponent' | 'seed'> {
  about: 'stake' | 'card';
}

/** The Partie chance by which a puzzle's answer must lead. */
export const leadNeeded = (position: Position, about: string): number =>
  about === 'stake' ? Math.min(LEAST_LEAD, LEAST_POINTS * pointWorth(termsOf(situationOf(position)))) : LEAST_LEAD;

function crossChecks(plan: SamplingPlan, about: PuzzleOptions['about']): [PuzzleFlaw, SamplingPlan][] {
  const brief = { ...plan, deals: CROSS_CHECK_DEALS, maxMargin: 1, dealsPerComparison: null };
  const shifts = [-SHIFT, SHIFT].flatMap((raise) => [-SHIFT, SHIFT].map((go) => ({ raise, go })));
  const ofCards: [PuzzleFlaw, SamplingPlan][] = [
    ['hidden-cards', { ...brief, judges: 'cards-only' }],
    ['open-cards', { ...brief, judges: 'open-cards' }],
  ];
  return [
    ['other-seed', { ...brief, seed: `again ${plan.seed}` }],
    ...(about === 'card'
      ? ofCards
      : shifts.map((shift): [PuzzleFlaw, SamplingPlan] => ['thresholds', { ...brief, shift }])),
  ];
}

const clearlyPrefers = ({ options: [first, second] }: Advice, action: Action): boolean =>
  first.action === action && second.cost > 0;

/** Whether a decision has one answer that no reasonable change of method overturns. Stops at the first flaw. */
export function checkPuzzle(position: Position, { about, ...options }: PuzzleOptions): PuzzleCheck {
  const plan = planOf(position.rules, options);
  const advice = adviseBy(position, about, plan);
  const [{ action: answer }, runnerUp] = advice.options;
  const lead = runnerUp?.cost ?? 0;

  function firstFlaw(): PuzzleFlaw | null {
    if (!runnerUp) return 'no-choice';
    if (lead < leadNeeded(position, about) || advice.best.length > 1) return 'lead-too-small';
    if (advice.options.some(({ cost, noise }) => cost < LEAST_STANDARD_ERRORS * noise)) return 'within-noise';
    const failed = crossChecks(plan, about).find(
      ([, varied]) => !clearlyPrefers(adviseBy(position, about, varied), answer),
    );
    return failed?.[0] ?? null;
  }
  return { flaw: firstFlaw(), answer, lead, advice };
}
