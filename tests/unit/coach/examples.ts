import * as engine from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';

/** Ober is Schlag and Laub is Trumpf, unless `changes` says otherwise. */
export const positionOf = (hand, history = '', changes = {}) => ({
  rules: PRESETS.standard,
  schlag: 'O',
  trumpf: 'L',
  seat: 0,
  score: [0, 0],
  hand: engine.parseCards(hand),
  history: engine.parseMoves(history),
  ...changes,
});

export const UNBEATABLE = 'HK S7 E7 H8 E9';
export const STRONG = 'HK LO HO LA S8';
export const MIDDLING = 'HO LK L9 EA S8';
export const HOPELESS = 'H7 H8 S9 E8 E10';

/** Last to play in the deciding trick, which the Maxi takes. */
export const LAST_CHANCE = positionOf('HK', 'EA E9 E8 L8 HA H9 H10 H7 S8 SA S9 S10 SK E10 EU H8 HO EK SU', { seat: 3 });

export function refusalOf(work) {
  const outcome = engine.attempt(work);
  return outcome instanceof engine.RuleError ? outcome.refusal.code : null;
}
