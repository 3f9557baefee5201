import { otherTeam, type Stake, type Team } from '@/lib/engine';
import type { Opponent } from '../types';
import { answerTo, bidderOf } from './bidders';
import { Lookahead, type Bidder } from './lookahead';
import { MOST_RAISES, partieChancesOf } from './partie-chance';
import type { Guise } from './strangers';
import type { Shift } from './styles';

/** Even in a long bidding war, a raise and its counter are weighed. */
const LEAST_DEPTH = 2;
/** Learning needs the rare raises. A verdict leaves out more of them with each raise ahead, as the rung gets less likely. */
const HASTE_PER_RAISE = 3;

/** The calls still to come, between this opponent and a team that gives the best answer learnt to it. */
export class LaterCalls extends Lookahead {
  private readonly named: Bidder;

  constructor(
    stake: Stake,
    private readonly team: Team,
    { opponent, shift }: { opponent: Opponent; shift: Shift },
  ) {
    const tree = partieChancesOf(stake.rules).treeAt(stake, Math.max(LEAST_DEPTH, MOST_RAISES - stake.raisers.length));
    const [ours, theirs] = [answerTo(opponent, stake.rules), bidderOf(opponent, stake.rules, shift)];
    super(tree, team === 0 ? [ours, theirs] : [theirs, ours]);
    this.named = theirs;
    for (const { index, ahead } of tree.rungs) this.haste[index] = HASTE_PER_RAISE ** ahead;
  }

  /** Says who the opponents are in the runs that follow. */
  meet({ stranger }: Guise): void {
    this.bidders[otherTeam(this.team)] = stranger?.imagined ?? this.named;
  }
}
