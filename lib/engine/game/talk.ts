import { cardsIn } from '../basics/notation';
import { foldSteps, refuse, refuseIf, type Refusal } from '../basics/refusal';
import { hasPartners, partnerOf, placeOf, playersAt, teamOf, type Seat } from '../basics/seats';
import { SETTINGS, type Settings } from '../basics/settings';
import { knowsAnnouncement } from '../tricks/announcement';
import { applyToTable, emptyTable, seatOnTurn, type Table } from './table';

export type TalkQuestion = Settings['talk'][number];
export const TALK_QUESTIONS = SETTINGS.talk.listOf;

/** Each question's answers, from least to most. */
export const TALK_ANSWERS = {
  strength: ['nothing', 'little', 'one', 'two', 'enough'],
  schadder: ['no', 'little', 'yes'],
  'can-you': ['no', 'yes'],
} as const satisfies Record<TalkQuestion, readonly string[]>;
export type TalkAnswer = (typeof TALK_ANSWERS)[TalkQuestion][number];

export const answersTo = (question: TalkQuestion): readonly TalkAnswer[] => TALK_ANSWERS[question];

/** A question to the partner. `seat` is the one who asks. */
export interface Asked {
  seat: Seat;
  question: TalkQuestion;
}

/** A question with its answer, which everyone heard and which may be a lie. */
export interface Spoken extends Asked {
  answer: TalkAnswer;
  /** How many moves of the history came before it. */
  after: number;
}

const MOMENTS: Record<TalkQuestion, (table: Table, seat: Seat) => boolean> = {
  strength: ({ stake }, seat) => stake.offer?.to === teamOf(seat),
  schadder: (table, seat) =>
    !table.stake.offer &&
    table.trick.cards.length === 0 &&
    seatOnTurn(table) === seat &&
    knowsAnnouncement(table.stake.rules, seat),
  'can-you': ({ stake, trick }, seat) =>
    !stake.offer && trick.cards.length > 0 && placeOf(partnerOf(seat), trick.leader) >= trick.cards.length,
};

/** What was said in the present trick. */
export const talkInTrick = ({ history, finished, stake }: Table, talk: readonly Spoken[] = []): Spoken[] =>
  talk.filter(({ after }) => cardsIn(history.slice(0, after)).length >= finished.length * playersAt(stake.rules));

/** Every limit that does not depend on the asker's cards. A seat asks once for each offer, or once a trick. */
export function whyMayNotAsk(
  table: Table,
  talk: readonly Spoken[] | undefined,
  { seat, question }: Asked,
): Refusal | null {
  const { rules, result } = table.stake;
  if (result) return { code: 'game-over' };
  if (!hasPartners(rules)) return { code: 'no-partner' };
  if (!rules.talk.includes(question)) return { code: 'question-forbidden' };
  if (!MOMENTS[question](table, seat)) return { code: 'question-not-now', question };
  const earlier = talkInTrick(table, talk).filter((each) => each.seat === seat && each.question === question);
  const isRepeated = earlier.some(({ after }) => question !== 'strength' || after === table.history.length);
  return isRepeated ? { code: 'question-asked' } : null;
}

export const checkAnswer = (question: TalkQuestion, text: string): TalkAnswer =>
  answersTo(question).find((answer) => answer === text) ?? refuse({ code: 'answer-unknown', question });

/** The table as it stood after so many moves. */
export const tableAfter = ({ stake, history, finished }: Table, moves: number): Table =>
  foldSteps(history.slice(0, moves), emptyTable(stake.rules, stake.score), (table, move) =>
    applyToTable(table, move, (_, index) => finished[index].winner),
  );

/** Refuses talk that cannot have been heard at this table. */
export function checkTalk(table: Table, talk: readonly Spoken[] = []): void {
  talk.forEach((spoken, index) => {
    const { question, answer, after } = spoken;
    if (after > table.history.length) refuse({ code: 'question-not-now', question });
    const earlier = talk.slice(0, index).filter((each) => each.after <= after);
    refuseIf(whyMayNotAsk(tableAfter(table, after), earlier, spoken));
    checkAnswer(question, answer);
  });
}
