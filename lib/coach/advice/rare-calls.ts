import {
  JUMP_VALUE,
  applyCall,
  cardsPlayed,
  challengeableSeat,
  lastTrickLimitBinds,
  rareCallsAt,
  teamOf,
  type Seat,
  type Situation,
} from '@/lib/engine';
import type { GameTrace } from '../bidding/game-trace';
import { LaterCalls } from '../bidding/later-calls';
import { stepOf } from '../bidding/lookahead';
import { JUST_NOW } from '../bidding/outlook';
import { forTeam, payoffOf, type Payoff } from '../bidding/partie-chance';
import type { Deals } from '../sampling/deals';
import type { SamplingPlan } from '../sampling/plan';
import type { Terms } from './stake-terms';

/** How often the others must give up for a hand that cannot win to lose nothing by its offer. */
const foldsNeeded = (now: Payoff, offered: Payoff): number => (now.lost - offered.lost) / (now.won - offered.lost);

/** What the jump and the challenge add to a bidding decision. Every worth is the seat's team's Partie chance. */
export class RareCalls {
  /** The seat's third choice. */
  readonly call: 'jump' | 'challenge' | undefined;
  /** Whose card a challenge would look at: the raiser's, or the seat's own if it raised now. */
  readonly suspect: Seat | null;
  private readonly afterJump: LaterCalls | null;
  /** By what factor a hopeless jump needs the others to give up more often than a hopeless raise does. */
  private readonly dearer: number;
  /** Weighted sums over the deals so far. */
  private readonly folds = { toRaise: 0, toJump: 0 };

  constructor(
    private readonly situation: Situation,
    private readonly terms: Terms,
    plan: SamplingPlan,
  ) {
    const { table, position } = situation;
    const [{ stake }, { seat, rules }] = [table, position];
    this.call = rareCallsAt(table, seat).at(0);
    const isAtRisk = rules.bidding.lastTrickLimit === 'challenge' && lastTrickLimitBinds(table, seat);
    this.suspect = stake.offer ? challengeableSeat(table) : isAtRisk ? seat : null;
    this.afterJump =
      this.call === 'jump' ? new LaterCalls(applyCall(stake, teamOf(seat), 'jump'), teamOf(seat), plan) : null;
    const [ofRaise, ofJump] = [terms.nextValue, JUMP_VALUE].map((value) =>
      foldsNeeded(terms.now, payoffOf(stake, teamOf(seat), value)),
    );
    this.dearer = ofRaise > 0 ? ofJump / ofRaise : Infinity;
  }

  /** In the deal that stands at the position. */
  isShort(trace: GameTrace): boolean {
    return this.suspect !== null && trace.isBarred(this.suspect);
  }

  /** In the deal that was just traced, from how often a plain raise is held in it. */
  jump({ trace, guise, weight }: Deals, raiseHeld: number): { worth: number; held: number } | null {
    const { afterJump, situation } = this;
    if (!afterJump) return null;
    afterJump.meet(guise);
    afterJump.run(trace);
    const step = stepOf(afterJump.tree.rungs[0], cardsPlayed(situation.table));
    const ifHeld = forTeam(teamOf(situation.position.seat), afterJump.worth[afterJump.stateOf(step, JUST_NOW)]);
    const held = 1 - this.foldsToJump(1 - raiseHeld, 1 - afterJump.holdChance[step], weight);
    const { won } = this.terms.now;
    return { worth: won + held * (ifHeld - won), held };
  }

  /**
   * The strategy never met a jump, and can give up to it so often that any five cards would profit. So over all deals,
   * the others give up more often than to a raise only by as much as a bluff has become dearer.
   */
  private foldsToJump(toRaise: number, toJump: number, weight: number): number {
    const { folds } = this;
    folds.toRaise += weight * toRaise;
    folds.toJump += weight * toJump;
    const [extra, allowed] = [folds.toJump - folds.toRaise, folds.toRaise * (this.dearer - 1)];
    return extra > allowed ? toRaise + (allowed / extra) * (toJump - toRaise) : toJump;
  }

  /**
   * A raise with a card that falls short, from its worth if nobody could challenge. Challenging never costs more than
   * going, so whoever would go challenges. A card that lies on the table is also challenged wherever that pays.
   */
  shortRaise(unchallenged: number, held: number): number {
    const { position } = this.situation;
    const { won, lost } = this.terms.now;
    const worth = unchallenged - (1 - held) * (won - lost);
    return position.hand.length === 0 ? Math.min(worth, lost) : worth;
  }
}
