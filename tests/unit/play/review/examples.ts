import { reviewGame } from '@/lib/play/review/review-game';
import { rulesOf } from '../../engine/examples';
import { packFor, stepsOf } from '../../engine/rounds';

/** The player is the Vorhand and holds the three Kritische. */
export const SURE = ['HK S7 E7 S8 E8', 'H7 E10 SA SO H10', 'HU EU SU LA L8', 'HO EO S10 L9 EK'];
export const THREE_TRICKS = 'HK H7 HU HO S7 E10 EU EO E7 SA SU S10';

export function recordOf(line, { hands = SURE, preset = 'standard', style = 'stubborn' } = {}) {
  const rules = rulesOf(preset);
  const games = [{ pack: packFor(rules, hands), steps: stepsOf(line) }];
  return { startedAt: 1, rules, bot: { strength: 'beginner', style }, firstDealer: 3, games };
}

export function reviewOf(record, index = 0, onProgress = () => {}) {
  const work = reviewGame(record, index);
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    onProgress(step.value);
  }
}

/** A whole Partie to 5 against bluffers. First the player, with all three Kritische, gives up to a bluff. */
export function shortPartie(more = {}) {
  const rules = { ...rulesOf('standard'), target: 5 };
  const games = ['HK 1:raise 0:go', '3:raise 0:hold 0:raise 3:go'].map((line) => ({
    pack: packFor(rules, SURE),
    steps: stepsOf(`schlag:8 trumpf:L ${line}`),
  }));
  return { startedAt: 1, rules, bot: { strength: 'beginner', style: 'bluffer' }, firstDealer: 3, games, ...more };
}

/** A Partie of one game, with an error for each `[habit, cost]`. */
export const costsOf = (startedAt, ...errors) => ({
  startedAt,
  checksum: 0,
  games: [errors.map(([habit, cost], moment) => ({ habit, cost, moment }))],
});
