import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button } from '@/app/_ui/controls/Button';
import { honestAnswer } from '@/lib/coach/models/honest-answer';
import { answersTo, checkPosition, partnerOf, questionsFor, roundViewOf, type Step } from '@/lib/engine';
import { questionLine, spokenAnswerLine } from '@/lib/language';
import type { GameInPartie } from '@/lib/play/practice/record';
import styles from './Table.module.css';

interface Props {
  game: GameInPartie;
  onStep: (step: Step) => void;
}

/** What the player may ask the partner now. */
export function Questions({ game: { round, seat }, onStep }: Props): ReactNode {
  const { say } = useSpeaker();
  if (!round.game) return null;
  return questionsFor(round.game, seat).map((question) => (
    <Button
      key={question}
      look="quiet"
      className={styles.question}
      data-step="ask"
      onClick={() => onStep(`${seat}:asks:${question}`)}
    >
      {say(questionLine(question))}
    </Button>
  ));
}

/** The answers to the partner's question. The true one stands out. */
export function Answers({ game: { round, seat }, onStep }: Props): ReactNode {
  const { say } = useSpeaker();
  if (!round.asked || partnerOf(round.asked.seat) !== seat) return null;
  const { question } = round.asked;
  const truth = honestAnswer(checkPosition(roundViewOf(round, seat)), question);
  return answersTo(question).map((answer) => (
    <Button
      key={answer}
      look={answer === truth ? 'primary' : 'plain'}
      className={styles.answer}
      data-step={`says:${answer}`}
      onClick={() => onStep(`${seat}:says:${answer}`)}
    >
      {say(spokenAnswerLine(answer))}
    </Button>
  ));
}
