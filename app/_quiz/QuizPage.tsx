'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '@/app/_shell/Button';
import { Choice } from '@/app/_shell/Choice';
import { Icon } from '@/app/_shell/Icon';
import { Loading, onDemand } from '@/app/_shell/on-demand';
import { Problem } from '@/app/_shell/Page';
import { setFragment, useFragment } from '@/app/_shell/useFragment';
import { useSpeaker } from '@/app/_words/WordsProvider';
import { MIXES, formatQuiz, parseQuiz, type Mix } from '@/lib/puzzles/quiz';
import styles from './Quiz.module.css';

const Sheets = onDemand(async () => (await import('./Sheets')).Sheets, Loading);

const freshSheet = (mix: Mix): string => formatQuiz({ mix, seed: Math.random().toString(36).slice(2, 8) });

export function QuizPage(): ReactNode {
  const { t } = useSpeaker();
  const address = useFragment();
  // The skip link's anchor must not cost the sheet.
  const [fragment, keep] = useState<string | null>(null);
  const wanted = address === 'content' ? (fragment ?? '') : address;
  if (wanted !== fragment) keep(wanted);
  const quiz = fragment ? parseQuiz(fragment) : null;
  const mix = quiz?.mix ?? 'mixed';
  useEffect(() => {
    if (fragment === '') setFragment(freshSheet('mixed'), 'replace');
  }, [fragment]);

  return (
    <div className={styles.quiz}>
      <div className={styles.controls}>
        <Choice
          legend={t('quiz.mix')}
          options={MIXES}
          value={mix}
          labelOf={(each) => t(`quiz.mix.${each}`)}
          onChange={(each) => setFragment(quiz ? formatQuiz({ ...quiz, mix: each }) : freshSheet(each), 'push')}
        />
        <Button onClick={() => setFragment(freshSheet(mix), 'push')}>
          <Icon name="retry" /> {t('quiz.new')}
        </Button>
      </div>
      {quiz ? <Sheets key={fragment} quiz={quiz} /> : fragment && <Problem>{t('quiz.bad-link')}</Problem>}
    </div>
  );
}
