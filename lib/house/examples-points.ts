import {
  applyCall,
  applyToTable,
  emptyTable,
  gespanntFrom,
  openingStake,
  otherTeam,
  startPartie,
  tallyEvening,
  whyTableForbidsRaise,
  whyTeamMayNotRaise,
  writeEntry,
  type Card,
  type Partie,
  type RaiseRefusal,
  type Rules,
  type Stake,
  type Table,
  type Team,
} from '@/lib/engine';
import { gespanntLine, openingValueLine, refusalLine } from '@/lib/words/reasons';
import { line, type Line } from '@/lib/words/speaker';
import type { ExampleMakers } from './examples-cards';

const [WE, THEY] = [0, 1] as const;
const FIRST_TRICK: Card[] = ['HA', 'H10', 'H9', 'H8'];
const RAISES_SHOWN = 6;

/** Who takes the trick has no bearing on when one may bid, so it stays with the leader. */
const tableAfter = (rules: Rules, played: number): Table =>
  FIRST_TRICK.slice(0, played).reduce(
    (table, card) => applyToTable(table, card, ({ leader }) => leader),
    emptyTable(rules, [0, 0]),
  );

const held = (stake: Stake): Stake => (stake.offer ? applyCall(stake, stake.offer.to, 'hold') : stake);
const raised = (stake: Stake, team: Team): Stake => held(applyCall(stake, team, 'raise'));

const scoreLine = ({ score: [ours, theirs] }: Stake): Line => line('editor.example.score', { ours, theirs });

const raiseLine = (refusal: RaiseRefusal | null, { value }: Stake, we: boolean): Line =>
  refusal ? refusalLine(refusal) : line('editor.example.may-raise', { we, value: value + 1 });

const farAhead = (rules: Rules): Stake => openingStake(rules, [rules.target - 1, 0]);
const justAhead = (rules: Rules): Stake => openingStake(rules, [gespanntFrom(rules), gespanntFrom(rules) - 1]);
const valueLines = (stake: Stake): Line[] => [scoreLine(stake), openingValueLine(stake)];

const partieAt = (rules: Rules, points: number): Partie =>
  writeEntry(startPartie(rules, 0), { kind: 'game', side: WE, points });

export const POINT_EXAMPLES: ExampleMakers = {
  target(rules) {
    const scores = [rules.target - 1, rules.target];
    const checks = scores.map((points) => ({
      question: line('editor.example.with-points', { points }),
      yes: partieAt(rules, points).winner === WE,
    }));
    return { lines: [line('editor.example.partie-won')], checks };
  },
  'bidding.from': (rules) => ({
    lines: [line('editor.example.may-bid')],
    checks: [0, 1, 4].map((played) => ({
      question: line('editor.example.after-cards', { played }),
      yes: !whyTableForbidsRaise(tableAfter(rules, played), played === 1 ? 1 : 0),
    })),
  }),
  'bidding.who'(rules) {
    const table = tableAfter(rules, FIRST_TRICK.length);
    return { lines: [line('editor.example.off-turn'), raiseLine(whyTableForbidsRaise(table, 2), table.stake, true)] };
  },
  'bidding.max'(rules) {
    let stake = openingStake(rules, [gespanntFrom(rules) - 1, 0]);
    let team: Team = WE;
    while (stake.raisers.length < RAISES_SHOWN && !whyTeamMayNotRaise(stake, team))
      [stake, team] = [raised(stake, team), otherTeam(team)];
    const ladder = line('editor.example.ladder', { raises: stake.raisers.length, value: stake.value });
    return { lines: [scoreLine(stake), ladder, raiseLine(whyTeamMayNotRaise(stake, team), stake, team === WE)] };
  },
  'gespannt.within': (rules) => ({ lines: [gespanntLine(justAhead(rules), WE)] }),
  'gespannt.effect': (rules) => ({ lines: valueLines(farAhead(rules)) }),
  'gespannt.value'(rules) {
    const stake = held(farAhead(rules));
    return { lines: [scoreLine(stake), line('editor.example.they-win', { value: stake.value })] };
  },
  'gespannt.minLead': (rules) => ({ lines: valueLines(justAhead(rules)) }),
  'gespannt.trailingMayBid'(rules) {
    const stake = held(farAhead(rules));
    const playing = line('editor.example.playing-for', { value: stake.value });
    return { lines: [scoreLine(stake), playing, raiseLine(whyTeamMayNotRaise(stake, THEY), stake, false)] };
  },
  'gespannt.mayCounter'(rules) {
    const open = [farAhead(rules), justAhead(rules)].map(held).find((stake) => !whyTeamMayNotRaise(stake, THEY));
    if (!open) return null;
    const stake = raised(open, THEY);
    const bid = line('editor.example.they-raised', { value: stake.value });
    return { lines: [scoreLine(stake), bid, raiseLine(whyTeamMayNotRaise(stake, WE), stake, true)] };
  },
  schneiderDouble(rules) {
    const partie = partieAt(rules, rules.target);
    return {
      lines: [line('editor.example.schneider', { target: rules.target, count: tallyEvening([partie]).partien[WE] })],
    };
  },
};
