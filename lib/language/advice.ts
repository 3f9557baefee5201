import { isAccepted, isWaiting } from '@/lib/coach/advice/grade';
import type { Reason } from '@/lib/coach/reasons/reason';
import {
  isBold,
  isMixed,
  isStakeAction,
  type Action,
  type Advice,
  type Odds,
  type Option,
  type StakeDetails,
} from '@/lib/coach/types';
import { isCard, isSuit } from '@/lib/engine';
import { naming, spoken } from './card-talk';
import { reasonLines } from './coach-reasons';
import type { Case } from './grammar';
import { line, type Line, type List } from './speaker';

/** A verdict in words, in the order of reading. */
export interface Telling {
  /** What a beginner reads first. */
  summary: Line[];
  why: Line[];
  /** The coach's figures, in tenths. With these, each line of `why` stands on its own. */
  price?: Line[];
  /** Remarks on the verdict, such as how bad an error was. */
  notes?: Line[];
}

export const linesOf = ({ summary, why, price = [], notes = [] }: Telling): Line[] => [
  ...summary,
  ...why,
  ...price,
  ...notes,
];

export const percent = (share: number): number => Math.round(share * 100);
/** Points of Partie chance, to one decimal. */
export const points = (share: number): number => Math.round(share * 1000) / 10;
const tenths = (share: number): number => Math.round(share * 10);
const inTenths = (share: number): Line => line('coach.tenths', { tenths: tenths(share) });

export const chanceLine = (win: number): Line => line('coach.chance', { tenths: tenths(win) });

/** A range never reaches past 0 or 100, a sample never claims either end, and an exact figure has no range. */
export function estimateLine({ win: chance, margin }: Odds): Line {
  const win = percent(chance);
  const end = margin === 0 ? 'none' : win === 100 ? 'top' : win === 0 ? 'bottom' : 'none';
  return line('coach.estimate', { win, end, margin: margin && Math.min(Math.max(1, percent(margin)), win, 100 - win) });
}

/** Both calls are accepted, but the strongest bot mostly puts the raise off. */
const leansToWaiting = (advice: Advice): boolean =>
  isMixed(advice) && isWaiting(advice) && (advice.options[0].frequency ?? 0) > 0.5;

export function stakeVerdictLine(advice: Advice): Line {
  const { best, options } = advice;
  // Going is never better than a challenge, so it is no advice of its own.
  const calls = best.filter(isStakeAction).filter((call) => call !== 'go' || !best.includes('challenge'));
  const [action, second] = calls;
  if (second && options.length > 2)
    return line('coach.verdict.several', { calls: calls.map((call) => line('coach.call', { call })) });
  if (!action || second) return line('coach.verdict.either', { ratherWait: leansToWaiting(advice) });
  return line(`coach.verdict.${isWaiting(advice) ? 'wait' : action}`);
}

/** A raise is the last chance if waiting leads to one in fewer games than this. */
const SELDOM_LATER = 0.5;
/** From here, losing the opponents is the reason to wait. */
const SCARED_OFF = 0.2;
const STRONG_HAND = 0.7;
/** From these chances after a hold, no risk speaks against a raise. A score that punishes a loss takes the higher. */
const SAFE_RAISE = { usual: 0.85, againstScore: 0.95 };
const HOPELESS = 0.2;
/** From this chance on, a raise would be no bluff. */
const DECENT_HAND = 0.45;

const figuresOf = ({ value, nextValue: next, foldChance }: StakeDetails): Line['values'] => ({
  value,
  next,
  fold: inTenths(foldChance),
});

/** Below an even chance a raise lives on the others giving up, or else on the score. */
function raiseLine(stake: StakeDetails, win: number): Line {
  const { foldChance, bluffBreakEven, pointFavours, raisesLater } = stake;
  const later = percent(raisesLater) === 0 ? 'never' : raisesLater < SELDOM_LATER ? 'seldom' : 'often';
  if (win < 0.5 && bluffBreakEven !== null && tenths(foldChance) > 0) return line('coach.why.bluff', figuresOf(stake));
  if (win < 0.5 && pointFavours === 'us') return line('coach.why.raise-for-score');
  return line('coach.why.raise', { ...figuresOf(stake), later, folds: tenths(foldChance) });
}

/** If a held raise is won more often than lost, it is not the cards that speak against it. */
function stayLine(stake: StakeDetails, win: number): Line {
  const { foldChance, winWhenHeld, bluffBreakEven, pointFavours, waits, liesLow } = stake;
  const values = figuresOf(stake);
  if (liesLow) return line('coach.why.lie-low', values);
  if (waits && win >= STRONG_HAND && foldChance >= SCARED_OFF) return line('coach.why.wait-to-keep-them', values);
  if (waits) return line(win < HOPELESS ? 'coach.why.wait-to-bluff' : 'coach.why.wait-and-see');
  if (winWhenHeld >= SAFE_RAISE[pointFavours === 'them' ? 'againstScore' : 'usual'])
    return line('coach.why.let-them-come');
  if (winWhenHeld >= 0.5)
    return line(pointFavours === 'them' ? 'coach.why.stay-for-score' : 'coach.why.stay-too-thin', values);
  if (win >= DECENT_HAND) return line(`coach.why.stay-${tenths(foldChance) > 0 ? 'only-better-hold' : 'too-thin'}`);
  if (tenths(foldChance) === 0) return line('coach.why.stay-never-fold', values);
  if (bluffBreakEven === null || tenths(bluffBreakEven) <= tenths(foldChance)) return line('coach.why.stay', values);
  return line('coach.why.stay-no-bluff', { ...values, needed: tenths(bluffBreakEven) });
}

function answerLine({ breakEven, pointFavours }: StakeDetails, win: number, call: 'hold' | 'go'): Line {
  // Later calls can leave a hand without such a point, so its absence says nothing of the score.
  if (breakEven === null) return line(`coach.why.${call}-clearly`);
  const needed = tenths(breakEven);
  // At an even score, it is the later calls that move the price.
  const byScore = pointFavours !== null;
  return line(needed === tenths(win) ? `coach.why.${call}-narrowly` : `coach.why.${call}`, { needed, byScore });
}

/** Where both calls are right, how the strongest bot chooses between them. */
function eitherLine({ options, stake }: Advice): Line {
  const bold = options.find(({ action }) => isBold(action));
  return line('coach.why.either', { kind: stake?.kind ?? 'raise', tenths: tenths(bold?.frequency ?? 0) });
}

const jumpLine = ({ jumpFoldChance = 0 }: StakeDetails, isBest: boolean): Line =>
  line('coach.why.jump', { isBest, folds: tenths(jumpFoldChance), fold: inTenths(jumpFoldChance) });

/** A raise that is accepted and yet seldom made needs the reason for waiting too. */
function waitingLines(advice: Advice): Line[] {
  const { stake, win } = advice;
  return stake && leansToWaiting(advice) ? [stayLine(stake, win)] : [];
}

/** What speaks for or against a third call, unless the main reason has said it. */
function rareCallLines({ stake, best }: Advice): Line[] {
  if (stake?.kind === 'answer' && stake.shortChance !== undefined)
    return [line('coach.why.challenge', { tenths: tenths(stake.shortChance) })];
  return stake?.jumpFoldChance !== undefined && !best.includes('jump') ? [jumpLine(stake, false)] : [];
}

/** What the winning chance means for the call. */
export function stakeReasonLine(advice: Advice): Line {
  const { best, win, stake } = advice;
  if (!stake || isMixed(advice)) return eitherLine(advice);
  if (best[0] === 'jump') return jumpLine(stake, true);
  if (stake.kind === 'raise' && stake.shortChance) return line('coach.why.short', { dares: best[0] === 'raise' });
  if (best[0] === 'raise') return raiseLine(stake, win);
  if (best[0] === 'stay') return stayLine(stake, win);
  return answerLine(stake, win, best[0] === 'hold' ? 'hold' : 'go');
}

/** An error's size and kind. A message can select only on a word without a hyphen. */
const gradeLine = ({ grade, error }: Option): Line =>
  line('coach.error', { grade, error: error?.replace('-', '') ?? 'none' });

export const exceptionLines = ({ exception }: Advice): Line[] =>
  exception ? [line('coach.exception', { ...exception, by: exception.by.replace('-', '') })] : [];

export const isSettledByScore = ({ reasons = [] }: Advice): boolean => reasons.some(({ code }) => code === 'score');

/** A score that settles whether to raise does not say why the jump beats a plain raise. */
function priceLines(advice: Advice): Line[] {
  if (!isSettledByScore(advice)) return [stakeReasonLine(advice), ...waitingLines(advice), ...rareCallLines(advice)];
  return advice.stake && advice.best[0] === 'jump' ? [jumpLine(advice.stake, true)] : [];
}

function tellCall(advice: Advice): Telling {
  const { reasons = [], roles, win } = advice;
  return {
    summary: [stakeVerdictLine(advice)],
    why: reasonLines(roles, reasons),
    price: [chanceLine(win), ...priceLines(advice)],
  };
}

const winsIn = ({ win = 0 }: Option): number => tenths(win);

/** Sets a good choice against a bad one. One of the two is the reader's, and the other the best of its kind. */
function tellChoice({ options, best, reasons = [], roles }: Advice, chosen?: Option): Telling {
  const [top] = options;
  const isRight = !chosen || isAccepted(chosen.grade);
  const praised = chosen && isRight ? chosen : top;
  const rival = isRight
    ? options.find((option) => !isAccepted(option.grade) && winsIn(option) < winsIn(praised))
    : chosen;
  const name = (action: Action, form: Case | 'Nom'): List =>
    isCard(action)
      ? spoken(roles, action, form)
      : [line(`coach.cards.${isSuit(action) ? 'trumpf' : 'schlag'}`, { id: action })];
  const about = (option: Option): Reason[] =>
    reasons.filter((reason) => 'action' in reason && reason.action === option.action);
  const general = reasons.filter((reason) => !('action' in reason));
  const [inferred, known] = [true, false].map((is) => general.filter(({ code }) => (code === 'inference') === is));
  const told = [...known, ...about(praised), ...(rival ? about(rival) : []), ...inferred];

  function summary(): Line {
    if (best.length === options.length) return line(options.length > 1 ? 'coach.verdict.any' : 'coach.verdict.forced');
    if (praised !== top)
      return line('coach.verdict.as-good', { Chosen: name(praised.action, 'Nom'), best: name(top.action, 'nom') });
    const good = chosen ? [top.action] : best;
    const said = line('coach.verdict.best', {
      count: good.length,
      best: good.flatMap((action) => name(action, 'nom')),
    });
    return naming(good.filter(isCard), said);
  }

  const [win, rivalWin] = [praised.win ?? 0, rival?.win ?? 0];
  const worse = told.find((reason) => reason.code === 'worse');
  const winsAsOften = worse ? worse.fault === 'bidding' : percent(rivalWin) >= percent(win);
  const gap = !rival ? 'none' : winsAsOften ? 'bidding' : winsIn(rival) >= winsIn(praised) ? 'small' : 'clear';
  const price = line('coach.why.choice', {
    best: name(praised.action, 'dat'),
    often: inTenths(win),
    gap,
    rival: rival ? name(rival.action, 'dat') : '',
    rivalOften: inTenths(rivalWin),
  });
  return { summary: [summary()], why: reasonLines(roles, told), price: [price] };
}

/** Every verdict of the coach is worded here: the advice, the reasons in cards, then the price. */
export function tellAdvice(advice: Advice, action?: string): Telling {
  const chosen = advice.options.find((option) => option.action === action);
  return {
    ...(advice.stake ? tellCall(advice) : tellChoice(advice, chosen)),
    notes: [...(chosen && !isAccepted(chosen.grade) ? [gradeLine(chosen)] : []), ...exceptionLines(advice)],
  };
}
