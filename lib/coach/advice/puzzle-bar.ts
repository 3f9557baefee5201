import type { Position } from '@/lib/engine';
import { adviseBy } from './advise';
import { planOf, type SamplingPlan } from '../sampling/plan';
import type { Action, Advice, OddsOptions, PuzzleCheck, PuzzleFlaw } from '../types';

const LEAST_LEAD = 0.02;
const LEAST_STANDARD_ERRORS = 2.33;
const SHIFT = 0.05;
/** The cross-checks only ask which action comes first, which takes fewer deals than a verdict. */
const CROSS_CHECK_DEALS = 2_000;

export interface PuzzleOptions extends Pick<OddsOptions, 'opponent' | 'seed'> {
  about: 'stake' | 'card';
}

function crossChecks(plan: SamplingPlan, about: PuzzleOptions['about']): [PuzzleFlaw, SamplingPlan][] {
  const brief = { ...plan, deals: CROSS_CHECK_DEALS, maxMargin: 1 };
  const shifts = [-SHIFT, SHIFT].flatMap((raise) => [-SHIFT, SHIFT].map((go) => ({ raise, go })));
  // A card is chosen whatever the others would give up, so only their raising matters to it.
  const relevant = shifts.filter(({ raise, go }) => about === 'stake' || raise === go);
  return [
    ['other-seed', { ...brief, seed: `again ${plan.seed}` }],
    ...relevant.map((shift): [PuzzleFlaw, SamplingPlan] => ['thresholds', { ...brief, shift }]),
    ['hidden-cards', { ...brief, solvedShare: 0 }],
    ['open-cards', { ...brief, solvedShare: 1 }],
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
    if (lead < LEAST_LEAD) return 'lead-too-small';
    if (advice.options.some(({ cost, noise }) => cost < LEAST_STANDARD_ERRORS * noise)) return 'within-noise';
    const failed = crossChecks(plan, about).find(
      ([, varied]) => !clearlyPrefers(adviseBy(position, about, varied), answer),
    );
    return failed?.[0] ?? null;
  }
  return { flaw: firstFlaw(), answer, lead, advice };
}
