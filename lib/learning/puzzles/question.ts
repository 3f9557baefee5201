import { callMove, checkPosition, openingStake, turnAt, type CallMove } from '@/lib/engine';
import { presetOf } from '@/lib/house/settings/presets';
import { rulesOfTask, type IsGespanntTask, type PlayACardTask, type Task } from '@/lib/scenarios/task';
import type { Theme } from './puzzle';

/** One line for `watten ask`. */
export interface Question {
  ask: string;
  [field: string]: unknown;
}

/** Naming a card is a matter of looking, and two scores take two questions. */
export const hasQuestion = (theme: Theme): boolean => theme !== 'name-card' && theme !== 'two-scores';

function aboutCard({ position, goal }: PlayACardTask): Question | null {
  if (goal === 'best') return { ask: 'advice', about: 'card', ...position };
  if (goal === 'cheapest') return null;
  const { schlag, trumpf, hand } = position;
  return { ask: 'legal', schlag, trumpf, ...turnAt(checkPosition(position).table), hand };
}

/** Value and bids are those of a game that is played, so a gespannt team's choice counts as held. */
function callsBefore({ rules, score, ask }: IsGespanntTask): CallMove[] {
  const { offer } = openingStake(rules, score);
  return offer && ask !== 'who' ? [callMove(offer.to, 'hold')] : [];
}

function fieldsOf(task: Task): Question | null {
  switch (task.kind) {
    case 'FindCard':
    case 'MayYouRaise':
    case 'ReadSigns':
    case 'GiveSigns':
    case 'UseSigns':
    case 'StillOut':
    case 'ClaimCards':
    case 'WhoseTurn':
    case 'WhatAPenaltyCosts':
    case 'WhoHasTheEvening':
    case 'TwoScores':
      return null;
    case 'RankCards':
      return { ask: 'ranking', schlag: task.schlag, trumpf: task.trumpf, cards: task.cards };
    case 'WhichCardWins':
      return { ask: 'trick', schlag: task.schlag, trumpf: task.trumpf, cards: task.cards };
    case 'PlayACard':
      return aboutCard(task);
    case 'WhatToAnnounce':
      return { ask: 'advice', about: task.about, ...task.position };
    case 'Deduce':
      return {
        ask: 'deduce',
        score: task.position.score,
        history: task.position.history,
        winners: task.position.winners,
      };
    case 'ShouldYouRaise':
    case 'HoldOrGo':
      return { ask: 'advice', about: 'stake', ...task.position, opponent: task.opponent };
    case 'IsGespannt':
      return { ask: 'stake', score: task.score, history: callsBefore(task) };
    case 'WhatIsWritten':
      return { ask: 'stake', score: task.score, history: task.calls };
  }
}

/** The question whose reply settles the task; null if no single one does. */
export function questionOf(task: Task): Question | null {
  const [fields, rules] = [fieldsOf(task), rulesOfTask(task)];
  return fields && { ...fields, rules: presetOf(rules) ?? rules };
}
