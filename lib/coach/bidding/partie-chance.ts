import {
  BASE_VALUE,
  addTo,
  checkScore,
  openingStake,
  otherTeam,
  winsPartie,
  type Rules,
  type Score,
  type Stake,
  type Team,
} from '@/lib/engine';
import { perRules } from '../playout/rules-cache';
import { chanceWith, nearestEndings, shapeOf, storedEndings, type Endings } from './endings';
import { stakeTreeOf, type Payment, type StakeTree } from './stake-tree';

/** The raises that the strategy was learnt with: a game that starts at 2 can reach 6. */
export const MOST_RAISES = 4;

/** The chance to win the Partie at each score, worked out from the end backwards as it is asked for. */
export class PartieChances {
  private readonly known: Float64Array;
  private readonly paid = new Map<number, [number, number]>();

  constructor(
    private readonly rules: Rules,
    private readonly endingsAt: (tree: StakeTree) => Endings,
  ) {
    this.known = new Float64Array(rules.target ** 2).fill(NaN);
  }

  /** Before the cards are dealt, for the team that has the Vorhand in the coming game. */
  ofVorhand(score: Score): number {
    const at = score[0] * this.rules.target + score[1];
    if (Number.isNaN(this.known[at])) {
      const tree = this.treeAt(openingStake(this.rules, score), MOST_RAISES);
      this.known[at] = chanceWith(this.endingsAt(tree), tree);
    }
    return this.known[at];
  }

  treeAt(stake: Stake, depth: number): StakeTree {
    return stakeTreeOf(stake, this.payment, depth);
  }

  readonly payment: Payment = ({ score, value }) => this.paidAt(score, Math.min(value, this.rules.target));

  /**
   * Becoming gespannt can cost a team a point or two of Partie chance. That is within the model's error and no reason
   * to bid, so here more points are never worth less than fewer.
   */
  private paidAt(score: Score, value: number): [number, number] {
    const key = (value * this.rules.target + score[0]) * this.rules.target + score[1];
    let paid = this.paid.get(key);
    if (!paid) {
      const [won, lost] = value > BASE_VALUE ? this.paidAt(score, value - 1) : [0, 1];
      paid = [Math.max(won, this.after(score, 0, value)), Math.min(lost, this.after(score, 1, value))];
      this.paid.set(key, paid);
    }
    return paid;
  }

  /** Team 0's chance once `writer` has written, and the deal has passed. */
  private after(score: Score, writer: Team, points: number): number {
    const next = addTo(score, writer, points);
    return winsPartie(this.rules, next[writer]) ? otherTeam(writer) : 1 - this.ofVorhand([next[1], next[0]]);
  }
}

export const partieChancesOf = perRules(
  (rules) => new PartieChances(rules, (tree) => nearestEndings(storedEndings(rules), shapeOf(tree))),
);

/** A chance of team 0 as this team's. */
export const forTeam = (team: number, chance: number): number => (team === 0 ? chance : 1 - chance);

/** A team's chance to win the Partie before the cards are dealt. Team 0 has the Vorhand in the coming game. */
export function partieChance(rules: Rules, score: Score, team: Team): number {
  checkScore(rules, score);
  return forTeam(team, partieChancesOf(rules).ofVorhand(score));
}

/** A team's Partie chance after winning and after losing this game. */
export interface Payoff {
  won: number;
  lost: number;
}

export function payoffOf(stake: Pick<Stake, 'rules' | 'score'>, team: Team, value: number): Payoff {
  const paid = partieChancesOf(stake.rules).payment({ score: stake.score, value });
  return { won: forTeam(team, paid[team]), lost: forTeam(team, paid[otherTeam(team)]) };
}
