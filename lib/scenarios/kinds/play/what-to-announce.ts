import * as z from 'zod/mini';
import { announcersOf, checkAnnouncing, isShownTogether } from '@/lib/engine';
import { line } from '@/lib/language';
import { coachedChoice } from '@/lib/scenarios/coached-choice';
import { buttons, defineKind, type Brief } from '@/lib/scenarios/kind';
import { schlagOrTrumpf } from '@/lib/scenarios/task-fields';
import { maybeAnnounced, positionUnder, writtenCards, writtenScore } from '@/lib/scenarios/written';
import { positionSchema } from '@/lib/storage/position-schema';

const taskSchema = z.object({ kind: z.literal('WhatToAnnounce'), position: positionSchema, about: schlagOrTrumpf });
type WhatToAnnounceTask = z.infer<typeof taskSchema>;

function brief({ position: given, about }: WhatToAnnounceTask): Brief {
  const { position, choices } = checkAnnouncing(given, about);
  return {
    question: line(`task.announce.${about}`),
    input: buttons(about === 'schlag' ? choices.toReversed() : choices, (id) => line('task.option.named', { id })),
    evaluation: {
      question: { position: given, options: { about } },
      withAdvice: (advice) =>
        coachedChoice(advice, [
          { line: line(`task.hint.announce-${about}`, { kritische: position.rules.kritische.length > 0 }) },
        ]),
    },
  };
}

export const whatToAnnounce = defineKind({
  task: taskSchema,
  written: {
    about: schlagOrTrumpf,
    hand: writtenCards,
    schlag: maybeAnnounced.schlag,
    score: z.optional(writtenScore),
  },
  pose: ({ kind, about, ...spec }, rules) => ({
    kind,
    position: positionUnder(rules, {
      ...spec,
      ...(isShownTogether(rules) && { schlag: undefined }),
      seat: announcersOf(false, rules)[about],
    }),
    about,
  }),
  brief,
  cliQuestion: ({ position, about }) => ({ ask: 'advice', about, ...position }),
});
