import * as z from 'zod/mini';
import {
  SUITS,
  announcersOf,
  checkAnnouncing,
  rankingOf,
  strongestFirst,
  suitOf,
  type Position,
  type Schlag,
  type Suit,
} from '@/lib/engine';
import { line, named, type Line } from '@/lib/language';
import { buttons, defineKind, type Brief } from '@/lib/scenarios/kind';
import { schlagOrTrumpf } from '@/lib/scenarios/task-fields';
import { maybeAnnounced, positionUnder, writtenCards, writtenScore } from '@/lib/scenarios/written';
import { positionSchema } from '@/lib/storage/position-schema';
import { coachedChoice } from './coached-choice';

const taskSchema = z.object({ kind: z.literal('WhatToAnnounce'), position: positionSchema, about: schlagOrTrumpf });
type WhatToAnnounceTask = z.infer<typeof taskSchema>;

function effectOfSchlag({ rules, hand }: Position, schlag: Schlag): Line[] {
  // The Trumpf only decides which of them is the Rechte.
  const { role } = rankingOf(rules, { schlag, trumpf: SUITS[0] });
  const cards = hand.filter((card) => role[card] === 'rechte' || role[card] === 'linke');
  if (schlag === 'W' && cards.length > 0) return [line('task.announce.weli-alone')];
  return [line('task.announce.schlag-lifts', { schlag, count: cards.length, cards: named(cards, 'acc') })];
}

function effectOfTrumpf({ rules, hand, schlag }: Position, trumpf: Suit): Line[] {
  if (!schlag) {
    const count = hand.filter((card) => suitOf(card) === trumpf && !rules.kritische.includes(card)).length;
    return [line('task.announce.suit-length', { trumpf, count })];
  }
  const ranking = rankingOf(rules, { schlag, trumpf });
  const { role } = ranking;
  const roles = hand.map((card) => role[card]);
  const [guter, rechte] = [roles.includes('guter'), roles.includes('rechte')];
  const top = guter && rechte ? 'both' : guter ? 'guter' : rechte ? 'rechte' : 'none';
  // Two suits can be equally long, so the cards are named.
  const trumps = strongestFirst(ranking, hand).filter((card) => role[card] === 'trumpf');
  return [line('task.announce.trumpf-lifts', { trumpf, top, count: trumps.length, cards: named(trumps, 'acc') })];
}

function brief({ position: given, about }: WhatToAnnounceTask): Brief {
  const { position, choices } = checkAnnouncing(given, about);
  const effectOf = (option: string): Line[] =>
    about === 'schlag' ? effectOfSchlag(position, option as Schlag) : effectOfTrumpf(position, option as Suit);
  return {
    question: line(`task.announce.${about}`),
    input: buttons(about === 'schlag' ? choices.toReversed() : choices, (id) => line('task.option.named', { id })),
    evaluation: {
      question: { position: given, options: { about } },
      withAdvice: (advice) =>
        coachedChoice(advice, {
          topic: 'announce',
          about,
          hints: [{ line: line(`task.hint.announce-${about}`, { kritische: position.rules.kritische.length > 0 }) }],
          effectOf,
        }),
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
    position: positionUnder(rules, { ...spec, seat: announcersOf()[about] }),
    about,
  }),
  brief,
  cliQuestion: ({ position, about }) => ({ ask: 'advice', about, ...position }),
});
