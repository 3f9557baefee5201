import {
  TEAMS,
  addTo,
  afterHolding,
  applyCall,
  awardTo,
  openingStake,
  otherTeam,
  partieAtStake,
  whyTeamMayNotRaise,
  winsPartie,
  type Score,
  type Stake,
  type Team,
} from '@/lib/engine';

/** A team that the present value takes to the target has no use for another point. */
const wouldRaise = (stake: Stake, team: Team): boolean =>
  !whyTeamMayNotRaise(stake, team) && !partieAtStake(stake, otherTeam(team));

/** Whether the Partie goes on in the same way from both: the same choices, and the same winner after the same games. */
function goOnAlike(a: Stake, b: Stake, alike: Set<string>): boolean {
  const both = (step: (stake: Stake) => Stake): boolean => goOnAlike(step(a), step(b), alike);
  if (a.result && b.result) {
    const { rules } = a;
    const scores: Score[] = [
      addTo(a.score, a.result.team, a.result.points),
      addTo(b.score, b.result.team, b.result.points),
    ];
    const ends = scores.map((score) => winsPartie(rules, Math.max(...score)));
    if (ends.includes(true)) return !ends.includes(false);
    if (alike.has(scores.join())) return true;
    const isAlike = goOnAlike(openingStake(rules, scores[0]), openingStake(rules, scores[1]), alike);
    if (isAlike) alike.add(scores.join());
    return isAlike;
  }
  if (a.offer || b.offer) {
    const to = a.offer?.to;
    if (to === undefined || to !== b.offer?.to) return false;
    return both((stake) => applyCall(stake, to, 'hold')) && both((stake) => applyCall(stake, to, 'go'));
  }
  return (
    TEAMS.every((team) => both((stake) => awardTo(stake, team))) &&
    TEAMS.every(
      (team) =>
        wouldRaise(a, team) === wouldRaise(b, team) &&
        (!wouldRaise(a, team) || both((stake) => applyCall(stake, team, 'raise'))),
    )
  );
}

/** With the teams raising in turn from here: whether a raise from a value that `fits` can change the Partie. */
export function isRaisingWorthwhile(stake: Stake, team: Team, fits: (value: number) => boolean): boolean {
  if (whyTeamMayNotRaise(stake, team) || winsPartie(stake.rules, stake.value)) return false;
  const held = afterHolding(applyCall(stake, team, 'raise'));
  if (fits(stake.value) && !goOnAlike(awardTo(stake, team), awardTo(held, team), new Set())) return true;
  return isRaisingWorthwhile(held, otherTeam(team), fits);
}
