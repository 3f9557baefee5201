import type { Stake, Team } from '@/lib/engine';
import type { Opponent } from '../types';
import { answerTo, bidderOf } from './bidders';
import { Lookahead } from './lookahead';
import { MOST_RAISES, partieChancesOf } from './partie-chance';
import type { Shift } from './styles';

/** Even in a long bidding war, a raise and its counter are weighed. */
const LEAST_DEPTH = 2;

/** The calls still to come, between this opponent and a team that gives the best answer learnt to it. */
export function laterCalls(
  stake: Stake,
  team: Team,
  { opponent, shift }: { opponent: Opponent; shift: Shift },
): Lookahead {
  const tree = partieChancesOf(stake.rules).treeAt(stake, Math.max(LEAST_DEPTH, MOST_RAISES - stake.raisers.length));
  const [ours, theirs] = [answerTo(opponent, stake.rules), bidderOf(opponent, stake.rules, shift)];
  return new Lookahead(tree, team === 0 ? [ours, theirs] : [theirs, ours]);
}
