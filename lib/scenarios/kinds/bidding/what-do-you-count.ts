import * as z from 'zod/mini';
import { holdingOf, leadingCards, partnerRoles } from '@/lib/coach/thumb/thumb-call';
import { countOf, pointsFor, thumbRulesOf } from '@/lib/coach/thumb/thumb-rules';
import { checkPosition, refuse, strongestFirst, type Card } from '@/lib/engine';
import { line, type Line } from '@/lib/language';
import { buttons, defineKind, oneRightAnswer, type Brief } from '@/lib/scenarios/kind';
import { positionUnder, writtenPosition } from '@/lib/scenarios/written';
import { positionSchema } from '@/lib/storage/position-schema';

const taskSchema = z.object({ kind: z.literal('WhatDoYouCount'), position: positionSchema });

const OPTIONS = 4;

function brief({ position }: z.infer<typeof taskSchema>): Brief {
  if (!position.trumpf) refuse({ code: 'announcement-missing' });
  const situation = checkPosition(position);
  const [ranking] = situation.rankings;
  const thumb = thumbRulesOf(position.rules);
  const count = countOf(thumb, holdingOf(situation));
  const counting = (cards: readonly Card[]): Card[] =>
    strongestFirst(ranking, cards).filter((card) => ranking.role[card] !== 'plain');
  const [own, leading, partner] = [counting(position.hand), counting(leadingCards(situation)), partnerRoles(situation)];
  const listed = (cards: Card[]): Line[] =>
    cards.map((card) => line('task.count.card', { card, count: pointsFor(thumb, ranking.role[card]) }));
  const fromPartner = countOf(thumb, { roles: partner ?? [], knowsPartner: partner !== null });
  // A fixed block of numbers, so that the answer's place among them gives nothing away.
  const options = Array.from({ length: OPTIONS }, (_, index) => String(count - (count % OPTIONS) + index));
  return {
    question: line('task.count.question'),
    input: buttons(options, (option) => line('task.count.option', { count: Number(option) })),
    evaluation: oneRightAnswer({
      teaches: ['own', ...(partner ? ['partner'] : []), ...(leading.length > 0 ? ['leading'] : [])],
      solution: [String(count)],
      hints: [{ line: line('task.count.hint-roles'), revealsLabels: true }, { line: line('task.count.hint-team') }],
      summary: line('task.count.total', { count }),
      why: [
        { ...line('task.count.own', { any: own.length > 0, cards: listed(own) }), cards: own },
        ...leading.map((card) => ({ ...line('task.count.leading', { cards: listed([card]) }), cards: [card] })),
        line('task.count.partner', { known: partner !== null, count: fromPartner }),
      ],
    }),
  };
}

export const whatDoYouCount = defineKind({
  task: taskSchema,
  written: writtenPosition,
  pose: (spec, rules) => ({ kind: spec.kind, position: positionUnder(rules, spec) }),
  brief,
});
