import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button } from '@/app/_ui/controls/Button';
import { Fold } from '@/app/_ui/controls/Fold';
import {
  SEATS,
  TALK_QUESTIONS,
  answersTo,
  whyMayNotAsk,
  type Asked,
  type Position,
  type Table,
  type TalkAnswer,
} from '@/lib/engine';
import { spokenAnswerLine, talkLines } from '@/lib/language';
import styles from './Analysis.module.css';

interface Props {
  position: Position;
  table: Table;
  onChange: (position: Position) => void;
}

/** Enters an answer to any question that may be asked at this moment. */
export function TalkEntry({ position, table, onChange }: Props): ReactNode {
  const { t, say } = useSpeaker();
  const { talk = [], history } = position;
  const open = SEATS.flatMap((seat) => TALK_QUESTIONS.map((question): Asked => ({ seat, question }))).filter(
    (asked) => !whyMayNotAsk(table, talk, asked),
  );
  if (open.length === 0) return null;
  const enter = (asked: Asked, answer: TalkAnswer): void =>
    onChange({ ...position, talk: [...talk, { ...asked, answer, after: history.length }] });
  return (
    <Fold summary={t('analysis.talk')}>
      {open.map((asked) => {
        const label = say(talkLines(asked, position.seat));
        return (
          <div key={label} role="group" aria-label={label}>
            <p className="label">{label}</p>
            <div className={styles.callers}>
              {answersTo(asked.question).map((answer) => (
                <Button key={answer} onClick={() => enter(asked, answer)}>
                  {say(spokenAnswerLine(answer))}
                </Button>
              ))}
            </div>
          </div>
        );
      })}
    </Fold>
  );
}
