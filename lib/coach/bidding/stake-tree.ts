import {
  TEAMS,
  afterHolding,
  answererFor,
  applyCall,
  otherTeam,
  partieAtStake,
  seatsAt,
  teamOf,
  whyTeamMayNotRaise,
  type PerTeam,
  type Seat,
  type Stake,
  type Team,
} from '@/lib/engine';

/** Team 0's chance to win the Partie, by the team that writes this stake's value. */
export type Payment = (stake: Pick<Stake, 'score' | 'value'>) => PerTeam<number>;

/** A value that the game can be played for, and the raises that lead on from it. */
export interface Rung {
  /** Its place in the tree's `rungs`. */
  index: number;
  /** How many raises lie between the first rung and this one. */
  ahead: number;
  stake: Stake;
  paid: PerTeam<number>;
  /** By the team that raises. */
  offers: (Offer | null)[];
}

/** A raise, or the question to a gespannt team. */
export interface Offer {
  raiser: Team;
  /** The raises before it; -1 for the question to a gespannt team, which tells nothing of the cards. */
  level: number;
  /** The raisers already play for the Partie, so imagined seats neither make this raise nor give up to it. */
  pointless: boolean;
  /** It is held if either of these seats would hold. One who answers for both partners has both their chances. */
  asked: readonly Seat[];
  /** Team 0's Partie chance if it is given up. */
  gone: number;
  held: Rung;
  /** The Partie chance between winning and losing once it is held. */
  swing: number;
  /** As shares of the swing: what the raise adds to the raisers' win, and to their loss. */
  gain: number;
  risk: number;
}

/** Everything that can still be called in a game, as the engine allows it. Each rung comes before those above it. */
export interface StakeTree {
  rungs: Rung[];
  /** The offer that waits for an answer. It leads to the first rung. */
  open: Offer | null;
}

const LEAST_SWING = 1e-9;

function offerBetween(before: PerTeam<number>, asked: Stake, to: Team, held: Rung): Offer {
  const raiser = otherTeam(to);
  const swing = Math.max(held.paid[0] - held.paid[1], LEAST_SWING);
  const added = (writer: Team): number => Math.abs(held.paid[writer] - before[writer]) / swing;
  const [level, pointless] = [asked.raisers.length - 1, partieAtStake(asked, to)];
  const seats = seatsAt(asked.rules).filter((seat) => teamOf(seat) === to);
  return {
    raiser,
    level,
    pointless,
    asked: seats.map((seat) => answererFor(asked.rules, seat)),
    gone: before[raiser],
    held,
    swing,
    gain: added(raiser),
    risk: added(to),
  };
}

/** Looks `depth` raises ahead. */
export function stakeTreeOf(start: Stake, payment: Payment, depth: number): StakeTree {
  const rungs: Rung[] = [];

  function offerAt(asked: Stake, to: Team, before: PerTeam<number>, left: number): Offer {
    return offerBetween(before, asked, to, rungAt(afterHolding(asked), left));
  }

  function rungAt(stake: Stake, left: number): Rung {
    const rung: Rung = { index: rungs.length, ahead: depth - left, stake, paid: payment(stake), offers: [null, null] };
    rungs.push(rung);
    for (const team of TEAMS) {
      if (left > 0 && !whyTeamMayNotRaise(stake, team))
        rung.offers[team] = offerAt(applyCall(stake, team, 'raise'), otherTeam(team), rung.paid, left - 1);
    }
    return rung;
  }

  if (start.offer) return { rungs, open: offerAt(start, start.offer.to, payment(start), depth) };
  rungAt(start, depth);
  return { rungs, open: null };
}

/** The raise that the holders could answer this one with. */
export function counterTo({ raiser, held }: Offer): Offer | null {
  const counter = held.offers[otherTeam(raiser)];
  return counter && !counter.pointless ? counter : null;
}
