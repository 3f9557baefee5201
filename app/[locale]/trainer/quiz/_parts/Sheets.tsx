'use client';

import type { ReactNode } from 'react';
import { CoachProblem } from '@/app/_game/coach/CoachProblem';
import { useRules } from '@/app/_platform/rules/useRules';
import { Button } from '@/app/_ui/controls/Button';
import { Note } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { OPPONENTS } from '@/lib/coach/types';
import { sameRules } from '@/lib/house/settings/presets';
import { linesOf } from '@/lib/language';
import { QUIZ_SIZE, formatQuiz, type QuizSheet } from '@/lib/learning/puzzles/quiz';
import { PaperTask } from './PaperTask';
import styles from './Quiz.module.css';
import { useQuiz, type QuizItem } from './useQuiz';

function Solution({ task, brief: { input }, evaluation: { solution, judge } }: QuizItem): ReactNode {
  const { say, name } = useSpeaker();
  const verdict = judge(solution);
  const isOrder = task.kind === 'RankCards';
  const answer = solution.map((option) => (input.labels ? say(input.labels[option]) : name(option)));
  return (
    <li>
      <strong>{answer.join(isOrder ? ' → ' : ', ')}</strong>
      <p>{say(isOrder ? verdict.why : linesOf(verdict))}</p>
    </li>
  );
}

/** The questions on one page and the solutions on the next. */
export function Sheets({ quiz }: { quiz: QuizSheet }): ReactNode {
  const { t } = useSpeaker();
  const { rules } = quiz;
  const rulesName = quiz.name || t(`shell.preset.${quiz.base}`);
  const isForeign = !sameRules(rules, useRules());
  const { items, status, retry } = useQuiz(rules, quiz);
  const imprint = t('quiz.imprint', { rules: rulesName, target: rules.target, sheet: formatQuiz(quiz) });
  const opponents = OPPONENTS.filter((each) => items.some(({ task }) => 'opponent' in task && task.opponent === each));
  const counts = { count: items.length, size: QUIZ_SIZE };
  return (
    <>
      {isForeign && (
        <div className={styles.controls}>
          <Note>{t('quiz.other-rules', { rules: rulesName })}</Note>
        </div>
      )}
      <div className={styles.controls} data-status={status}>
        <p role="status">
          {status === 'working' && t('quiz.working', counts)}
          {status === 'done' && t(items.length < QUIZ_SIZE ? 'quiz.too-few' : 'quiz.ready', counts)}
        </p>
        {status === 'failed' && <CoachProblem retry={retry} />}
        <Button look="primary" disabled={status === 'working' || items.length === 0} onClick={() => window.print()}>
          {t('quiz.print')}
        </Button>
      </div>
      <section className={styles.sheet} aria-label={t('quiz.questions')}>
        <header>
          <h2>{t('quiz.heading')}</h2>
          <p className={styles.blank}>{t('quiz.name')}</p>
          <p className={styles.imprint}>{imprint}</p>
        </header>
        <ol className={styles.tasks}>
          {items.map((item, index) => (
            <PaperTask key={index} number={index + 1} {...item} />
          ))}
        </ol>
        <p className={styles.legend} hidden={status === 'working'}>
          {[t('quiz.legend'), ...opponents.map((opponent) => t(`quiz.style.${opponent}`))].join(' ')}
        </p>
      </section>
      <section className={styles.sheet} aria-label={t('quiz.solutions')} hidden={status === 'working'}>
        <header>
          <h2>{t('quiz.solutions')}</h2>
          <p className={styles.imprint}>{imprint}</p>
        </header>
        <ol className={styles.solutions}>
          {items.map((item, index) => (
            <Solution key={index} {...item} />
          ))}
        </ol>
        {items.some(({ evaluation }) => evaluation.advice) && <p className={styles.legend}>{t('quiz.estimates')}</p>}
      </section>
    </>
  );
}
