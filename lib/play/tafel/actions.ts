import * as z from 'zod/mini';
import type { Players } from '@/lib/engine';
import type { RuleSet } from '@/lib/house/rule-set';
import { same } from '@/lib/storage/same';
import { firstFormat } from '@/lib/storage/store';
import { timeSchema } from '@/lib/storage/time';
import {
  EVENING_VERSION,
  currentPartie,
  eveningSchema,
  hasNamesOf,
  isBlank,
  isRunning,
  newEvening,
  withLine,
  withNextPartie,
  type Evening,
  type TafelLine,
} from './evening';

const ACTIONS = [
  'value',
  'game',
  'penalty',
  'next-partie',
  'correction',
  'strike-out',
  'addition',
  'name',
  'dealer',
  'new-evening',
  'resume',
  'headcount',
] as const;
export type Action = (typeof ACTIONS)[number];

const STEPS_KEPT = 50;

const raisedSchema = z.nullable(z.int());

const recentSchema = z.object({
  /** `updatedAt` of the evening on the Tafel. If an import has changed that evening since, the rest is void. */
  at: timeSchema,
  /** The value being set for the game under way. */
  raisedTo: raisedSchema,
  /** Oldest first, each with what stood on the Tafel before it. */
  steps: z.array(
    z.object({ action: z.enum(ACTIONS), field: z.optional(z.string()), before: eveningSchema, raisedTo: raisedSchema }),
  ),
});

export type Recent = z.infer<typeof recentSchema>;

export const TAFEL_RECENT = {
  ...firstFormat('watten.tafel-recent', recentSchema, { at: 0, raisedTo: null, steps: [] }),
  ...EVENING_VERSION,
};

export interface TafelState {
  /** The one on the Tafel. */
  evening: Evening;
  past: Evening[];
  recent: Recent;
}

/** Until something is written, the Tafel follows the active rules. */
export function openTafel(evenings: readonly Evening[], recent: Recent, ruleSet: RuleSet): TafelState {
  const last = evenings.at(-1) ?? newEvening(ruleSet, 0);
  return {
    evening: isBlank(last) ? { ...last, ruleSet } : last,
    past: evenings.slice(0, -1),
    recent: recent.at === last.updatedAt ? recent : { ...TAFEL_RECENT.empty, at: last.updatedAt },
  };
}

export const lastAction = ({ recent }: TafelState): Action | undefined => recent.steps.at(-1)?.action;

function after(state: TafelState, action: Action, next: Omit<TafelState, 'recent'>, field?: string): TafelState {
  const { steps, raisedTo } = state.recent;
  const isSameStep = field !== undefined && steps.at(-1)?.field === field;
  return {
    ...next,
    recent: {
      at: next.evening.updatedAt,
      raisedTo,
      steps: isSameStep ? steps : [...steps, { action, field, before: state.evening, raisedTo }].slice(-STEPS_KEPT),
    },
  };
}

const withValue = (state: TafelState, raisedTo: number | null): TafelState => ({
  ...state,
  recent: { ...state.recent, raisedTo },
});

/** Taps on the game's value that follow each other are undone together. */
export const valued = (state: TafelState, value: number): TafelState =>
  withValue(after(state, 'value', state, 'value'), value);

/** Changes that follow each other in one `field`, like the letters of a name, are undone together. */
export function edited(
  state: TafelState,
  action: Action,
  change: (evening: Evening) => Evening,
  now: number,
  field?: string,
): TafelState {
  const { evening, past } = state;
  // An evening begins with its first line.
  const startedAt = isBlank(evening) ? now : evening.startedAt;
  return after(state, action, { past, evening: { ...change(evening), startedAt, updatedAt: now } }, field);
}

export function written(state: TafelState, line: TafelLine, now: number): TafelState {
  const next = edited(state, line.kind, (evening) => withLine(evening, line), now);
  const gameGoesOn = line.kind === 'penalty' && line.then === 'continue' && isRunning(currentPartie(next.evening));
  return gameGoesOn ? next : withValue(next, null);
}

export const atNextPartie = (state: TafelState, now: number): TafelState =>
  withValue(edited(state, 'next-partie', withNextPartie, now), null);

function putUp(state: TafelState, action: Action, evening: Evening, past: Evening[]): TafelState {
  const leaving = state.evening;
  const isRedundant = isBlank(leaving) && [evening, ...past].some((each) => hasNamesOf(each, leaving));
  return withValue(after(state, action, { evening, past: isRedundant ? past : [...past, leaving] }), null);
}

export const withNewEvening = (state: TafelState, now: number): TafelState =>
  putUp(state, 'new-evening', newEvening(state.evening.ruleSet, now, state.evening), state.past);

/** What is written belongs to those who sat there, so another number of players begins a new evening. */
export function withHeadcount(state: TafelState, players: Players, now: number): TafelState {
  const reseat = (evening: Evening): Evening => ({
    ...evening,
    headcount: players === 4 ? undefined : players,
    firstDealer: 0,
  });
  if (isBlank(state.evening)) return withValue(edited(state, 'headcount', reseat, now), null);
  return putUp(state, 'new-evening', reseat(newEvening(state.evening.ruleSet, now, state.evening)), state.past);
}

function without(evenings: Evening[], evening: Evening): Evening[] {
  const index = evenings.findIndex((each) => same({ ...each, updatedAt: 0 }, { ...evening, updatedAt: 0 }));
  return evenings.filter((_, each) => each !== index);
}

export const resumed = (state: TafelState, evening: Evening): TafelState =>
  putUp(state, 'resume', evening, without(state.past, evening));

/** It counts as a change of now, so that an older backup does not write the undone line again. */
export function undone(state: TafelState, now: number): TafelState {
  const { evening, past, recent } = state;
  const step = recent.steps.at(-1);
  if (!step) return state;
  const { action, before, raisedTo } = step;
  const others = action === 'new-evening' || action === 'resume' ? without(past, before) : past;
  return {
    evening: { ...before, updatedAt: now },
    past: action === 'resume' ? [...others, evening] : others,
    recent: { at: now, raisedTo, steps: recent.steps.slice(0, -1) },
  };
}
