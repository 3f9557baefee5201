import { cardsWithRole, checkPosition, refuse, signsFor, type Card, type Ranking, type Rules } from '@/lib/engine';
import { meaningOf, nounOf, signCodeOf, signsToGive, type Sign, type SignCode } from '@/lib/house/signs/signals';
import { line, roleLine, type Line } from '@/lib/language';
import { sameSet, type Answer, type Brief, type CoachedEvaluation, type Evaluation } from '../kind';
import type { BiddingTask, PlayACardTask, SignsTask, UseSignsTask } from '../task';
import { bidding } from './bidding';
import { rankingOnTable } from './cards-on-table';
import { playACard } from './play-a-card';

/** A sign and how often it is given. */
interface Option {
  id: string;
  sign: Sign;
  times: number;
}

function checkAllowed({ deuten }: Rules): void {
  if (deuten !== 'allowed') refuse({ code: 'no-deuten' });
}

function optionsOf({ signs }: SignCode, ranking: Ranking): Option[] {
  const cardsFor = ({ means }: Sign): number =>
    means === 'guter' || means === 'rechte' || means === 'linke' ? cardsWithRole(ranking, means).length : 1;
  return signs.flatMap((sign) =>
    Array.from({ length: cardsFor(sign) }, (_, index) => ({
      id: `${sign.means}-${index + 1}`,
      sign,
      times: index + 1,
    })),
  );
}

const optionsFor = (options: readonly Option[], given: readonly Sign[]): Option[] =>
  options.filter(({ sign, times }) => given.filter(({ means }) => means === sign.means).length === times);

const valuesOf = ({ sign, times }: Omit<Option, 'id'>): Line['values'] => ({
  gesture: sign.text === undefined && sign.gesture ? sign.gesture.replace('-', '_') : 'text',
  text: sign.text ?? '',
  times,
  linke: sign.means === 'linke',
  noun: nounOf(sign.means),
});

export const gestureLine = (sign: Sign, times = 1): Line => line('task.signs.gesture', valuesOf({ sign, times }));
export const meaningLine = (sign: Sign, times = 1): Line => line('task.signs.meaning', valuesOf({ sign, times }));

const explain = ({ sign, times }: Option): Line[] => [
  gestureLine(sign, times),
  line('task.signs.means', valuesOf({ sign, times })),
];

/** What the figure acts out for the options that a reader picked. */
export function signsPicked(task: SignsTask, answer: Answer): Sign[] {
  return optionsOf(signCodeOf(task.rules, task.club), rankingOnTable(task))
    .filter(({ id }) => answer.includes(id))
    .flatMap(({ sign, times }) => Array<Sign>(times).fill(sign));
}

/** Reading and giving are one judge: the buttons show the meanings for one, and the gestures for the other. */
export function signs(task: SignsTask): Brief {
  checkAllowed(task.rules);
  const reads = task.kind === 'ReadSigns';
  const ranking = rankingOnTable(task);
  const code = signCodeOf(task.rules, task.club);
  const options = optionsOf(code, ranking);
  const given = signsToGive(code, ranking, signsFor(ranking, task.cards));
  if (given.length === 0) refuse({ code: 'no-answer' });
  const right = optionsFor(options, given);
  const solution = right.map(({ id }) => id);
  const cardsOf = ({ sign }: Option): Card[] => task.cards.filter((card) => meaningOf(ranking, card) === sign.means);

  function why(answer: Answer): Line[] {
    const missed = right.filter(({ id }) => !answer.includes(id));
    const stray = options.find(({ id }) => answer.includes(id) && !solution.includes(id));
    const roles = reads ? [] : missed.flatMap(cardsOf).map((card) => roleLine(ranking, card));
    const lines = [...roles.slice(0, 2), ...right.flatMap(explain)];
    if (!stray) return lines;
    if (given.includes(stray.sign)) return [...lines, line('task.signs.miscounted')];
    return [...lines, line('task.signs.stray', { reads }), ...explain(stray)];
  }

  return {
    question: line(reads ? 'task.signs.read' : 'task.signs.give'),
    input: {
      mode: 'set',
      options: options.map(({ id }) => id),
      labels: Object.fromEntries(
        options.map(({ id, sign, times }) => [id, (reads ? meaningLine : gestureLine)(sign, times)]),
      ),
    },
    evaluation: {
      teaches: given.map(({ means }) => means),
      solution,
      hints: [
        { line: line(reads ? 'task.hint.read-signs' : 'task.hint.give-signs') },
        { line: line('task.hint.labels'), revealsLabels: true },
      ],
      judge: (answer) => ({
        right: sameSet(answer, solution),
        summary: [line('task.signs.count', { reads, count: given.length })],
        why: why(answer),
      }),
    },
  };
}

/** The ordinary task that is left once the signs are read. */
export function decisionOf(task: UseSignsTask): BiddingTask | PlayACardTask {
  const { position } = task;
  if (!('opponent' in task)) return { kind: 'PlayACard', position, goal: 'best' };
  const kind = checkPosition(position).table.stake.offer ? 'HoldOrGo' : 'ShouldYouRaise';
  return { kind, position, opponent: task.opponent };
}

export function signsShown({ position, club }: UseSignsTask): Sign[] {
  const [ranking] = checkPosition(position).rankings;
  return signsToGive(signCodeOf(position.rules, club), ranking, position.signs ?? refuse({ code: 'no-answer' }));
}

export function decideBySigns(task: UseSignsTask): Brief {
  const { position, club } = task;
  checkAllowed(position.rules);
  const [ranking] = checkPosition(position).rankings;
  const shown = optionsFor(optionsOf(signCodeOf(position.rules, club), ranking), signsShown(task));
  const reading = shown.length > 0 ? shown.flatMap(explain) : [line('task.signs.nothing')];

  function withReading(evaluation: Evaluation | CoachedEvaluation): Evaluation | CoachedEvaluation {
    if ('question' in evaluation)
      return { ...evaluation, withAdvice: (advice) => withReading(evaluation.withAdvice(advice)) };
    return {
      ...evaluation,
      judge(answer) {
        const verdict = evaluation.judge(answer);
        return { ...verdict, why: [...reading, ...verdict.why] };
      },
    };
  }

  const decision = decisionOf(task);
  const brief = decision.kind === 'PlayACard' ? playACard(decision) : bidding(decision);
  return { ...brief, evaluation: withReading(brief.evaluation) };
}
