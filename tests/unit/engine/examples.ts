import { RuleError, attempt, parseCards, parseMoves, rankingOf, startGame } from '@/lib/engine';
import { readHouseObject } from '@/lib/house/file';
import { PRESETS } from '@/lib/house/settings/presets';

function rulesOfHouseFile(file) {
  const { set, problems } = readHouseObject(file);
  if (problems) throw new RuleError({ code: problems[0].code, ...problems[0].cause[0].values });
  return set.rules;
}

/** A preset's id, or what differs from a preset. */
export const rulesOf = (rules) => (typeof rules === 'string' ? PRESETS[rules] : rulesOfHouseFile(rules));

/** `LO` is Trumpf Laub and Schlag Ober. */
export const announced = (text) => ({ trumpf: text[0], schlag: text.slice(1) });

export const ranked = (rules, text) => rankingOf(rulesOf(rules), announced(text));

export function refusalOf(action) {
  const outcome = attempt(action);
  return outcome instanceof RuleError ? outcome.refusal.code : null;
}

/** Under Schlag 9 and Trumpf Laub, `FOUR_TRICKS` leaves two tricks each and seat 3 to lead. */
export const HANDS = ['HA EA H8 S8 E8', 'H7 E10 SA SO H10', 'HU EU SU LA L8', 'HO EO S10 L9 EK'];
export const FOUR_TRICKS = 'HA H7 HU HO EA E10 EU EO S8 SA SU S10 SO LA L9 H8';

export function gameAfter(rules, moves = '', setup = {}) {
  const history = parseMoves(moves);
  const hands = HANDS.map((hand) => parseCards(hand).filter((card) => !history.includes(card)));
  return startGame({ rules: rulesOf(rules), hands, announced: announced('L9'), history, ...setup });
}
