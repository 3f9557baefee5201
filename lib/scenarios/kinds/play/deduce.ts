import * as z from 'zod/mini';
import {
  RuleError,
  SUITS,
  attempt,
  checkPosition,
  judgeBy,
  perSeat,
  placeOf,
  possibleAnnouncements,
  possibleSchlaege,
  rankingOf,
  refuse,
  replay,
  takerOf,
  winnerOf,
  type Card,
  type FinishedTrick,
  type Position,
  type Ranking,
} from '@/lib/engine';
import { line, type Line } from '@/lib/language';
import { positionSchema, seatSchema } from '@/lib/storage/position-schema';
import { buttons, defineKind, type Brief } from '@/lib/scenarios/kind';
import { schlagOrTrumpf } from '@/lib/scenarios/task-fields';
import { positionUnder, writtenCards, writtenHistory } from '@/lib/scenarios/written';

const taskSchema = z.object({
  kind: z.literal('Deduce'),
  /** A blind partner's. */
  position: positionSchema,
  ask: schlagOrTrumpf,
});
export type DeduceTask = z.infer<typeof taskSchema>;

type Part = DeduceTask['ask'];

const otherPart = (part: Part): Part => (part === 'schlag' ? 'trumpf' : 'schlag');
const fits = (ranking: Ranking, trick: FinishedTrick): boolean => judgeBy(ranking)(trick, 0) === trick.winner;
const isGuter = ({ role }: Ranking, card: Card): boolean => role[card] === 'guter';

/** The trick that rules out the most of these announcements, the earliest of equals. */
function mostTelling(tricks: readonly FinishedTrick[], rankings: readonly Ranking[]): FinishedTrick {
  const left = (trick: FinishedTrick): number => rankings.filter((ranking) => fits(ranking, trick)).length;
  return tricks.reduce((best, trick) => (left(trick) < left(best) ? trick : best));
}

/** Under an announcement that fits every winner, the card that would have broken the duty to follow. */
function breach({ score, history, seat: viewer, hand }: Position, ranking: Ranking): Line | null {
  const hands = perSeat((seat) => (seat === viewer ? hand : []));
  const played = attempt(() => replay(ranking, score, history, hands));
  if (!(played instanceof RuleError) || played.refusal.code !== 'must-follow') return null;
  const { seat, lead, card, held } = played.refusal;
  const { schlag, trumpf } = ranking;
  return line('task.deduce.did-not-follow', { schlag, trumpf, place: placeOf(seat, viewer), lead, card, held });
}

/** Trick by trick, until no announcement with the guessed part is left. */
function refutation(
  task: DeduceTask,
  tricks: readonly FinishedTrick[],
  rankings: readonly Ranking[],
  first = true,
): Line[] {
  const { position, ask } = task;
  const trick = mostTelling(tricks, rankings);
  const left = rankings.filter((ranking) => fits(ranking, trick));
  const out = rankings.filter((ranking) => !left.includes(ranking));
  if (out.length === 0) {
    const example = breach(position, rankings[0]);
    const values = { first, ask, guess: rankings[0][ask] };
    return example
      ? [line('task.deduce.breaks-following', values), example]
      : [line('task.deduce.breaks-rules', values)];
  }

  const rivalUnder = (ranking: Ranking): Card => trick.cards[winnerOf(ranking, trick.cards)];
  const votes = (ranking: Ranking): number => out.filter((each) => rivalUnder(each) === rivalUnder(ranking)).length;
  const typical = out.reduce((best, ranking) => (votes(ranking) > votes(best) ? ranking : best));
  const values = {
    first,
    ask,
    guess: typical[ask],
    number: tricks.indexOf(trick) + 1,
    taker: takerOf(trick),
    rival: rivalUnder(typical),
    varies: votes(typical) < out.length,
    example: typical[otherPart(ask)],
    rivalIsGuter: out.every((each) => rivalUnder(each) !== rivalUnder(typical) || isGuter(each, rivalUnder(each))),
    takerIsGuter: left.every((each) => isGuter(each, takerOf(trick))),
  };
  if (left.length === 0) return [line('task.deduce.ruled-out', values)];
  const others = left.map((ranking) => `[${ranking[otherPart(ask)]}]`);
  return [line('task.deduce.narrowed', { ...values, others }), ...refutation(task, tricks, left, false)];
}

/** What made the telling trick's winner strong, if all that still fits agrees on it. */
function confirmation(trick: FinishedTrick, number: number, possible: readonly Ranking[]): Line[] {
  const [ranking] = possible;
  const taker = takerOf(trick);
  const agreed = possible.every(({ role }) => role[taker] === ranking.role[taker]);
  const role = agreed ? ranking.role[taker] : 'unsure';
  return [line('task.deduce.telling', { number, taker, role })];
}

/** The tricks that the Guter took, under each answer that leaves no other reading of them. */
function takenByGuter(ask: Part, tricks: readonly FinishedTrick[], possible: readonly Ranking[]): Line[] {
  return possible.flatMap((ranking) => {
    const alike = possible.filter((each) => each[ask] === ranking[ask]);
    const taker = tricks.map(takerOf).find((card) => alike.every((each) => isGuter(each, card)));
    const { schlag, trumpf } = ranking;
    return taker ? [line('task.deduce.guter', { schlag, trumpf, taker })] : [];
  });
}

function brief(task: DeduceTask): Brief {
  const { position, ask } = task;
  const { rules } = position;
  const { table, rankings: possible } = checkPosition(position);
  if (position.schlag) refuse({ code: 'nothing-hidden' });
  const tricks = table.finished;
  if (tricks.length === 0) refuse({ code: 'no-trick-yet' });

  const options: readonly string[] = ask === 'schlag' ? possibleSchlaege(rules).toReversed() : SUITS;
  const right = options.filter((option) => possible.some((ranking) => ranking[ask] === option));
  // Examples come from the front: what fits in its other part first, and the rare Weli last.
  const oddness = (ranking: Ranking): number =>
    (ranking.schlag === 'W' ? 2 : 0) +
    (possible.some((each) => each[otherPart(ask)] === ranking[otherPart(ask)]) ? 0 : 1);
  const all = possibleAnnouncements(rules)
    .map((announcement) => rankingOf(rules, announcement))
    .sort((a, b) => oddness(a) - oddness(b));
  const wrong = all.filter((ranking) => !right.includes(ranking[ask]));
  const telling = mostTelling(tricks, wrong);
  const number = tricks.indexOf(telling) + 1;
  const summary = line('task.deduce.answer', { ask, count: right.length, right: right.map((id) => `[${id}]`) });

  function explain(picked: string): Line[] {
    const guessed = wrong.filter((ranking) => ranking[ask] === picked);
    if (guessed.length > 0) return refutation(task, tricks, guessed);
    const lines = confirmation(telling, number, possible);
    // The other answers fall too: show it for the one that the tricks suggest most.
    const support = (ranking: Ranking): number =>
      tricks.filter((trick) => fits(ranking, trick) && ranking.role[takerOf(trick)] !== 'plain').length;
    const closest = wrong.toSorted((a, b) => support(b) - support(a)).at(0);
    return closest ? [...lines, ...explain(closest[ask])] : lines;
  }

  return {
    question: line(`task.deduce.${ask}`, { count: right.length }),
    input: buttons(options, (id) => line('task.option.named', { id })),
    evaluation: {
      teaches: [right.length === 1 ? 'certain' : 'several'],
      solution: right.slice(0, 1),
      hints: [
        { line: line('task.hint.deduce', { kritische: rules.kritische.length > 0, guter: rules.guter }) },
        { line: line('task.hint.deduce-trick', { number, taker: takerOf(telling) }) },
      ],
      judge: ([picked]) => ({
        right: right.includes(picked),
        summary: [summary],
        why: [...takenByGuter(ask, tricks, possible), ...explain(picked)],
      }),
    },
  };
}

export const deduce = defineKind({
  task: taskSchema,
  written: {
    seat: seatSchema,
    hand: writtenCards,
    history: writtenHistory,
    winners: z.array(seatSchema),
    ask: schlagOrTrumpf,
  },
  pose: (spec, rules) => ({ kind: spec.kind, position: positionUnder(rules, spec), ask: spec.ask }),
  brief,
  cliQuestion: ({ position: { score, history, winners } }) => ({ ask: 'deduce', score, history, winners }),
});
