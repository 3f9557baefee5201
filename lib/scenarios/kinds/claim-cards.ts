import { MASCHINE, checkCards, maschineIn, mayKeepCutCard, refuse } from '@/lib/engine';
import { line, named } from '@/lib/language';
import { sameSet, type Brief } from '../kind';
import type { ClaimCardsTask } from '../task';

export function claimCards({ rules, cards, claim }: ClaimCardsTask): Brief {
  checkCards(rules, cards);
  const solution =
    claim === 'maschine' ? maschineIn(rules, cards) : cards.filter((card) => mayKeepCutCard(rules, card));
  if (solution.length === 0) refuse({ code: 'no-answer' });
  const kritische = line('task.clue.kritisch', { kritische: named(rules.kritische) });
  return {
    question: line(`task.claim.${claim}`),
    input: { mode: 'set', options: cards },
    evaluation: {
      teaches: [claim],
      solution,
      hints: [{ line: kritische }, { line: line('task.hint.labels'), revealsLabels: true }],
      judge: (answer) => ({
        right: sameSet(answer, solution),
        summary: [line(`task.claim.${claim}-answer`, { cards: named(solution, 'acc'), points: MASCHINE.points })],
        why: [kritische],
      }),
    },
  };
}
