import {
  BASE_VALUE,
  SEATS,
  TEAMS,
  afterHolding,
  answererFor,
  applyCall,
  callMove,
  gespanntFrom,
  highestScore,
  isNarrowLead,
  makesOffer,
  openingStake,
  perTeam,
  pick,
  teamOf,
  whyTeamMayNotJump,
  whyTeamMayNotRaise,
  type Call,
  type CallMove,
  type Random,
  type Rules,
  type Score,
  type Stake,
  type Standing,
  type Team,
} from '@/lib/engine';
import type { Draft } from '../draft';

/** Mostly within a stroke or two of the mark, where the counting matters. */
function scoreNearMark(rules: Rules, random: Random): Score {
  return perTeam(() => {
    const near = gespanntFrom(rules) + pick([-2, -1, -1, 0, 0, 1], random);
    const points = Math.min(highestScore(rules), random() < 0.7 ? near : Math.floor(random() * rules.target));
    return points < BASE_VALUE ? 0 : points;
  });
}

const STANDING_LOAD: Record<Standing['reason'], number> = {
  'nobody-gespannt': 0,
  'no-effect': 100,
  fixed: 150,
  'hold-or-go': 200,
  'both-gespannt': 250,
  'lead-too-small': 400,
};

function loadOf({ rules, score, standing }: Stake): number {
  const onTheEdge = score.filter((points) => [-1, 0].includes(points - gespanntFrom(rules))).length;
  return STANDING_LOAD[isNarrowLead(standing) ? 'lead-too-small' : standing.reason] + 70 * onTheEdge;
}

export function gespannt(rules: Rules, random: Random): Draft[] {
  const score = scoreNearMark(rules, random);
  const stake = openingStake(rules, score);
  const draft = (ask: 'who' | 'value', point: string, base: number): Draft => ({
    task: { kind: 'IsGespannt', rules, score, ask },
    point,
    difficulty: base + loadOf(stake),
  });
  const who = draft('who', stake.standing.gespannt.join(), 950);
  return rules.gespannt.effect === 'none' ? [who] : [who, draft('value', stake.standing.reason, 1200)];
}

export function whoMayBid(rules: Rules, random: Random): Draft[] {
  const score = scoreNearMark(rules, random);
  const stake = openingStake(rules, score);
  const point = perTeam((team) => whyTeamMayNotRaise(afterHolding(stake), team)?.code).join();
  return [{ task: { kind: 'IsGespannt', rules, score, ask: 'bid' }, point, difficulty: 1200 + loadOf(stake) }];
}

const MOST_RAISES = 3;
const JUMP_SHARE = 0.7;

export function written(rules: Rules, random: Random): Draft[] {
  const score = random() < 0.3 ? scoreNearMark(rules, random) : perTeam(() => pick([0, 2, 3, 4], random));
  const raises = Math.floor(random() * (MOST_RAISES + 1));
  const givesUp = random() < 0.5;
  const calls: CallMove[] = [];
  let stake = openingStake(rules, score);
  const say = (team: Team, call: Call): void => {
    const seats = SEATS.filter((seat) => teamOf(seat) === team);
    const seat = pick(seats, random);
    calls.push(callMove(makesOffer(call) ? seat : answererFor(rules, seat), call));
    stake = applyCall(stake, team, call);
  };

  for (;;) {
    const isLast = stake.raisers.length >= raises;
    if (stake.offer) say(stake.offer.to, isLast && givesUp ? 'go' : 'hold');
    const free = TEAMS.filter((team) => !whyTeamMayNotRaise(stake, team));
    if (isLast || free.length === 0) break;
    const team = pick(free, random);
    say(team, !whyTeamMayNotJump(stake, team) && random() < JUMP_SHARE ? 'jump' : 'raise');
  }
  const { result, raisers, standing } = stake;
  const isPlain = standing.reason === 'nobody-gespannt';
  return [
    {
      task: { kind: 'WhatIsWritten', rules, score, calls, ...(!result && { winner: pick(TEAMS, random) }) },
      point: `${result ? 'go' : 'played'} ${isPlain ? raisers.length : 'gespannt'}`,
      difficulty:
        950 + 130 * raisers.length + (result ? 250 : 0) + (isPlain ? 0 : 200 + STANDING_LOAD[standing.reason]),
    },
  ];
}
