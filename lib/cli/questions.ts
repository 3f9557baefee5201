import * as z from 'zod/mini';
import { advise, odds, solve } from '@/lib/coach';
import { TOPICS } from '@/lib/coach/types';
import {
  HAND_SIZE,
  checkCards,
  deduceAnnouncements,
  isCallMove,
  judgeFollowing,
  judgeTrick,
  perSeat,
  perTeam,
  playersAt,
  rankingOf,
  refuse,
  seated,
  stakeAfter,
  startGame,
  tiersOf,
  whyTeamMayNotRaise,
  type GamePlayers,
  type Rules,
} from '@/lib/engine';
import { describeIssues } from '@/lib/language/english';
import { CliError } from './cli-error';
import { announcement, cards, coaching, hands, history, players, position, rules, score, seats } from './fields';

type Answerer = (question: unknown) => object;

// Fields that a question does not use are passed over, so a program may send one position to several questions.
function question<Shape extends z.core.$ZodShape & { rules: typeof rules }>(
  shape: Shape,
  answer: (fields: z.infer<z.ZodMiniObject<Shape>>) => object,
): Answerer {
  const schema = z.object({ ...shape, players });
  return (written) => {
    const parsed = schema.safeParse(written);
    if (!parsed.success) throw new CliError('bad-question', describeIssues(parsed.error));
    const { players: count, ...fields } = parsed.data as { rules: Rules; players?: GamePlayers };
    const asked: unknown = { ...fields, rules: seated(fields.rules, count) };
    return answer(asked as z.infer<z.ZodMiniObject<Shape>>);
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
      const most = playersAt(asked.rules) - 1;
      if (trick.length > most) refuse({ code: 'trick-size', count: trick.length, least: 0, most });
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

  solve: question({ ...ranked, hands, history, score }, ({ schlag, trumpf, hands, ...asked }) => {
    const count = playersAt(asked.rules);
    if (hands.length !== count) throw new CliError('bad-question', `hands: ${count} players hold ${count} hands`);
    return {
      winner: solve(
        startGame({ ...asked, hands: perSeat((seat) => hands[seat] ?? []), announced: { schlag, trumpf } }),
      ),
    };
  }),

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
