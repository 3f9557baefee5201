import {
  TRICK_SIZE,
  VORHAND,
  afterHolding,
  answererFor,
  applyCall,
  applyMove,
  callMove,
  gespanntFrom,
  openingStake,
  partnerOf,
  seatAfter,
  seatOnTurn,
  startPartie,
  tallyEvening,
  teamOf,
  whyTableForbidsRaise,
  whyTeamMayNotRaise,
  writeEntry,
  type Game,
  type Partie,
  type RaiseRefusal,
  type Rules,
  type Score,
  type Stake,
  type Team,
} from '@/lib/engine';
import { gespanntLine, openingValueLine, refusalLine } from '@/lib/language/reasons';
import { line, type Line } from '@/lib/language/speaker';
import { valueInForce } from '../settings/applies';
import { hasNarrowValue, leavesRoomAbove } from '../settings/conditions';
import {
  gameAfter,
  raiseTask,
  telling,
  type Example,
  type ExampleMaker,
  type ExampleTask,
  type Scene,
  type ScoreQuestion,
} from './scene';

const [WE, THEY] = [0, 1] as const;
const RAISES = { usual: 6, most: 40 };

const raised = (stake: Stake, team: Team): Stake => afterHolding(applyCall(stake, team, 'raise'));

export const raiseLine = (refusal: RaiseRefusal | null, { value }: Stake, we: boolean): Line =>
  refusal ? refusalLine(refusal) : line('example.may-raise', { we, value: value + 1 });
const teamLine = (stake: Stake, team: Team): Line => raiseLine(whyTeamMayNotRaise(stake, team), stake, team === WE);

/** The one way a score gets into an example, so that the Tafel and the text cannot disagree. */
export function atScore({ rules, score }: Stake, lines: Line[], ask?: ScoreQuestion): Example {
  return {
    tafel: { score, target: rules.target },
    lines: [line('example.score', { ours: score[WE], theirs: score[THEY] }), ...lines],
    task: ask && (() => ({ kind: 'IsGespannt', rules, score, ask })),
  };
}

const farAhead = (rules: Rules): Stake => openingStake(rules, [rules.target - 1, 0]);
const bothClose = (rules: Rules): Stake => openingStake(rules, [rules.target - 1, rules.target - 2]);

function aheadBy(rules: Rules, lead: number): Stake {
  const ours = Math.min(Math.max(gespanntFrom(rules), lead), rules.target - 1);
  return openingStake(rules, [ours, Math.max(0, ours - lead)]);
}

/** With a lead that no score can give, only both teams being gespannt shows the effect. */
const gespanntStake = (scene: Scene): Stake =>
  telling(scene, [farAhead, bothClose], ({ rules }, stakeAt) => [stakeAt(rules).value, stakeAt(rules).offer])(
    scene.rules,
  );

/** Both teams raise in turn, from just short of gespannt, for as long as they may. */
function ladder(rules: Rules, most: number): Stake {
  let stake = openingStake(rules, [gespanntFrom(rules) - 1, 0]);
  while (stake.raisers.length < most && !whyTeamMayNotRaise(stake, nextRaiser(stake)))
    stake = raised(stake, nextRaiser(stake));
  return stake;
}

const nextRaiser = ({ raisers }: Stake): Team => (raisers.at(-1) === WE ? THEY : WE);

/** The stake's raises, made after the first trick and each countered at once, which every table allows. */
function counterTask(scene: Scene, { rules, score, raisers }: Stake): ExampleTask {
  const start = gameAfter(scene, TRICK_SIZE, ({ table }) => teamOf(seatOnTurn(table)) === raisers[0]);
  let game: Game = { ...start, table: { ...start.table, stake: afterHolding(openingStake(rules, score)) } };
  const { offer } = openingStake(rules, score);
  if (offer)
    game.table = { ...game.table, history: [callMove(answererFor(rules, offer.to), 'hold'), ...game.table.history] };
  let seat = seatOnTurn(game.table);
  for (let raises = 0; raises < raisers.length; raises++) {
    const holder = answererFor(rules, seatAfter(seat, 1));
    game = [callMove(seat, 'raise'), callMove(holder, 'hold')].reduce(applyMove, game);
    seat = holder;
  }
  return raiseTask(game, seat);
}

const partieAt = (rules: Rules, points: number): Partie =>
  writeEntry(startPartie(rules, 0), { kind: 'game', side: WE, points });

function mayRaiseAfter(scene: Scene, played: number): boolean {
  const { table } = gameAfter(scene, played);
  return !whyTableForbidsRaise(table, seatOnTurn(table));
}

export const POINT_EXAMPLES = {
  target({ rules, tables }) {
    const targets = tables.map(({ target }) => target);
    const least = Math.min(...targets);
    const checks = [least - 1, ...targets.toSorted((a, b) => a - b)].map((points) => ({
      question: line('example.with-points', { points }),
      yes: partieAt(rules, points).winner === WE,
    }));
    const score: Score = [least - 2, 0];
    return {
      lines: [line('example.partie-won')],
      checks,
      task: () => ({ kind: 'IsGespannt', rules, score, ask: 'who' }),
    };
  },
  'bidding.from'(scene) {
    const moments = [0, 1, TRICK_SIZE];
    return {
      lines: [line('example.may-bid')],
      checks: moments.map((played) => ({
        question: line('example.after-cards', { played }),
        yes: mayRaiseAfter(scene, played),
      })),
      task: () => raiseTask(gameAfter(scene, telling(scene, moments, mayRaiseAfter))),
    };
  },
  'bidding.who'(scene) {
    const game = gameAfter(scene, TRICK_SIZE);
    const seat = partnerOf(seatOnTurn(game.table));
    return {
      lines: [line('example.off-turn'), raiseLine(whyTableForbidsRaise(game.table, seat), game.table.stake, true)],
      task: () => raiseTask(game, seat),
    };
  },
  'bidding.max'(scene) {
    const allowed = Math.min(...scene.tables.map((rules) => ladder(rules, RAISES.most).raisers.length));
    const stake = ladder(scene.rules, allowed < RAISES.most ? allowed : RAISES.usual);
    const raises = line('example.ladder', { raises: stake.raisers.length, value: stake.value });
    return { ...atScore(stake, [raises, teamLine(stake, nextRaiser(stake))]), task: () => counterTask(scene, stake) };
  },
  'gespannt.within'({ rules, tables }) {
    const ours = rules.target - Math.max(...tables.map(({ gespannt }) => gespannt.within));
    const stake = openingStake(rules, [ours, ours - 1]);
    // The engine's own sentence tells the score.
    return { ...atScore(stake, [], 'who'), lines: [gespanntLine(stake, WE)] };
  },
  'gespannt.effect'(scene) {
    const stake = gespanntStake(scene);
    return atScore(stake, [openingValueLine(stake)], 'value');
  },
  'gespannt.value'(scene) {
    const stake = afterHolding(gespanntStake(scene));
    return atScore(stake, [line('example.they-win', { value: stake.value })], 'value');
  },
  'gespannt.minLead'({ rules, tables }) {
    const leads = tables.map((table) => Number(valueInForce(table, 'gespannt.minLead') ?? 1));
    const stake = aheadBy(rules, tables.length > 1 ? Math.min(...leads) : 1);
    return atScore(stake, [openingValueLine(stake)], 'value');
  },
  'gespannt.smallLeadValue'({ rules }) {
    const stake = aheadBy(rules, 1);
    return atScore(stake, [openingValueLine(stake)], 'value');
  },
  'gespannt.goPays'({ rules }) {
    const stake = farAhead(rules);
    const { score, offer, value } = stake;
    if (!offer) return atScore(stake, [openingValueLine(stake)]);
    return {
      ...atScore(stake, [line('example.you-go', { offered: offer.value, value })]),
      task: () => ({ kind: 'WhatIsWritten', rules, score, calls: [callMove(VORHAND, 'go')] }),
    };
  },
  'gespannt.trailingMayBid'(scene) {
    // The limit may leave room only above the value for a small lead.
    const isTight = scene.tables.some(
      (rules) => hasNarrowValue(rules) && !leavesRoomAbove(rules, rules.gespannt.value),
    );
    const stake = afterHolding(isTight ? aheadBy(scene.rules, 1) : farAhead(scene.rules));
    return atScore(stake, [line('example.playing-for', { value: stake.value }), teamLine(stake, THEY)], 'bid');
  },
  'gespannt.mayCounter'(scene) {
    const stakes = [farAhead(scene.rules), aheadBy(scene.rules, 1)].map(afterHolding);
    const faced = stakes.filter((stake) => !whyTeamMayNotRaise(stake, THEY)).map((stake) => raised(stake, THEY));
    const stake = faced.find((each) => !whyTeamMayNotRaise(each, WE)) ?? faced.at(0);
    if (!stake) return atScore(stakes[0], [teamLine(stakes[0], THEY), teamLine(stakes[0], WE)]);
    const lines = [line('example.they-raised', { value: stake.value }), teamLine(stake, WE)];
    return { ...atScore(stake, lines), task: () => counterTask(scene, stake) };
  },
  schneiderDouble({ rules }) {
    const count = tallyEvening([partieAt(rules, rules.target)]).partien[WE];
    return { lines: [line('example.schneider', { target: rules.target, count })] };
  },
  zruckschneider({ rules }) {
    const [theirs, { target }] = [gespanntFrom(rules), rules];
    const behind = writeEntry(startPartie(rules, 0), { kind: 'game', side: THEY, points: theirs });
    const count = tallyEvening([writeEntry(behind, { kind: 'game', side: WE, points: target })]).partien[WE];
    return { tafel: { score: behind.score, target }, lines: [line('example.zruckschneider', { theirs, count })] };
  },
} satisfies Record<string, ExampleMaker>;
