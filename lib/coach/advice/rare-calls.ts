import {
  applyCall,
  cardsPlayed,
  challengeableSeat,
  lastTrickLimitBinds,
  rareCallsAt,
  teamOf,
  type Seat,
  type Situation,
} from '@/lib/engine';
import type { GameTrace, Trace } from '../bidding/game-trace';
import { laterCalls } from '../bidding/later-calls';
import { stepOf, type Lookahead } from '../bidding/lookahead';
import { forTeam, payoffOf } from '../bidding/partie-chance';
import type { SamplingPlan } from '../sampling/plan';

/** What the jump and the challenge add to a bidding decision. Every worth is the seat's team's Partie chance. */
export class RareCalls {
  /** The seat's third choice. */
  readonly call: 'jump' | 'challenge' | undefined;
  /** Whose card a challenge would look at: the raiser's, or the seat's own if it raised now. */
  readonly suspect: Seat | null;
  private readonly afterJump: Lookahead | null;

  constructor(
    private readonly situation: Situation,
    plan: SamplingPlan,
  ) {
    const { table, position } = situation;
    const [{ stake }, { seat, rules }] = [table, position];
    this.call = rareCallsAt(table, seat).at(0);
    const isAtRisk = rules.bidding.lastTrickLimit === 'challenge' && lastTrickLimitBinds(table, seat);
    this.suspect = stake.offer ? challengeableSeat(table) : isAtRisk ? seat : null;
    this.afterJump =
      this.call === 'jump' ? laterCalls(applyCall(stake, teamOf(seat), 'jump'), teamOf(seat), plan) : null;
  }

  /** In the deal that stands at the position. */
  isShort(trace: GameTrace): boolean {
    return this.suspect !== null && trace.isBarred(this.suspect);
  }

  jump(trace: Trace): { worth: number; held: number } | null {
    const { afterJump, situation } = this;
    if (!afterJump) return null;
    const worth = forTeam(teamOf(situation.position.seat), afterJump.run(trace));
    return { worth, held: afterJump.holdChance[stepOf(afterJump.tree.rungs[0], cardsPlayed(situation.table))] };
  }

  /**
   * A raise with a card that falls short, from its worth if nobody could challenge. Challenging never costs more than
   * going, so whoever would go challenges. A card that lies on the table is also challenged wherever that pays.
   */
  shortRaise(unchallenged: number, held: number): number {
    const { table, position } = this.situation;
    const { won, lost } = payoffOf(table.stake, teamOf(position.seat), table.stake.value);
    const worth = unchallenged - (1 - held) * (won - lost);
    return position.hand.length === 0 ? Math.min(worth, lost) : worth;
  }
}
