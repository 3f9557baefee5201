import * as z from 'zod/mini';
import { advise, odds, solve } from '@/lib/coach';
import { TOPICS } from '@/lib/coach/types';
import {
  HAND_SIZE,
  TRICK_SIZE,
  checkCards,
  deduceAnnouncements,
  isCallMove,
  judgeFollowing,
  judgeTrick,
  perTeam,
  rankingOf,
  refuse,
  stakeAfter,
  startGame,
  tiersOf,
  whyTeamMayNotRaise,
} from '@/lib/engine';
import { describeIssues } from '@/lib/language/english';
import { CliError } from './cli-error';
import { announcement, cards, coaching, history, position, rules, score, seats } from './fields';

type Answerer = (question: unknown) => object;

// Fields that a question does not use are passed over, so a program may send one position to several questions.
function question<Shape extends z.core.$ZodShape>(
  shape: Shape,
  answer: (fields: z.infer<z.ZodMiniObject<Shape>>) => object,
): Answerer {
  const schema = z.object(shape);
  return (written) => {
    const parsed = schema.safeParse(written);
    if (!parsed.success) throw new CliError('bad-question', describeIssues(parsed.error));
    return answer(parsed.data as z.infer<z.ZodMiniObject<Shape>>);
  };
}

const ranked = { rules, ...announcement };

export const QUESTIONS: Record<string, Answerer> = {
  ranking: question(ranked, (asked) => ({ tiers: tiersOf(rankingOf(asked.rules, asked)) })),

  trick: question({ ...ranked, cards }, (asked) => judgeTrick(rankingOf(asked.rules, asked), asked.cards)),

  legal: question(
    {
      ...ranked,
      trick: z._default(cards, []),
      trickNumber: z._default(z.int().check(z.gte(1), z.lte(HAND_SIZE)), 1),
      hand: cards.check(z.minLength(1), z.maxLength(HAND_SIZE)),
      announcer: z._default(z.boolean(), true),
    },
    (asked) => {
      const { trick, hand } = asked;
      if (trick.length >= TRICK_SIZE)
        refuse({ code: 'trick-size', count: trick.length, least: 0, most: TRICK_SIZE - 1 });
      checkCards(asked.rules, [...trick, ...hand]);
      return judgeFollowing(rankingOf(asked.rules, asked), asked, hand);
    },
  ),

  stake: question({ rules, score, history }, (asked) => {
    const calls = asked.history.filter(isCallMove);
    if (calls.length < asked.history.length)
      throw new CliError('bad-question', 'history: a stake question takes calls only, no cards');
    const stake = stakeAfter(asked.rules, asked.score, calls);
    const whyNot = perTeam((team) => whyTeamMayNotRaise(stake, team)?.code ?? null);
    const { standing, value, offer, result } = stake;
    return { gespannt: standing.gespannt, value, offer, mayRaise: whyNot.map((code) => !code), result, whyNot };
  }),

  solve: question({ ...ranked, hands: z.tuple([cards, cards, cards, cards]), history, score }, (asked) => ({
    winner: solve(startGame({ ...asked, announced: { schlag: asked.schlag, trumpf: asked.trumpf } })),
  })),

  odds: question({ ...position, ...coaching }, ({ opponent, assume, seed, ...seen }) =>
    odds(seen, { opponent, assume, seed }),
  ),

  advice: question(
    { ...position, ...coaching, about: z.enum(TOPICS), quick: z.optional(z.boolean()) },
    ({ opponent, assume, seed, about, quick, ...seen }) => advise(seen, { opponent, assume, seed, about, quick }),
  ),

  deduce: question({ rules, score, history, winners: z._default(seats, []) }, (asked) => ({
    possible: deduceAnnouncements(asked).map(({ schlag, trumpf }) => ({ schlag, trumpf })),
  })),
};
