import { useMemo, type ReactNode } from 'react';
import { LocalNames, useSpeaker } from '@/app/_platform/language/WordsProvider';
import { CardsOf } from '@/app/_platform/pattern/LivePattern';
import { namesOf } from '@/lib/house/names';
import { differencesOf } from '@/lib/house/compare';
import type { RuleSet } from '@/lib/house/rule-set';
import { guestQuiz } from '@/lib/learning/puzzles/guest-quiz';
import styles from './Compare.module.css';
import { DifferenceView } from './Difference';
import { Extras } from './Extras';
import { GuestQuiz } from './GuestQuiz';

export function Comparison({
  ours,
  theirs,
  theirName,
}: {
  ours: RuleSet;
  theirs: RuleSet;
  theirName: string;
}): ReactNode {
  const { t } = useSpeaker();
  const differences = useMemo(() => differencesOf(ours, theirs), [ours, theirs]);
  const quiz = useMemo(() => guestQuiz(differences).map(({ away }) => away), [differences]);
  return (
    <>
      {quiz.length > 0 && (
        <LocalNames names={namesOf(theirs)}>
          <CardsOf table={theirs}>
            <GuestQuiz tasks={quiz} rulesName={theirName} />
          </CardsOf>
        </LocalNames>
      )}
      <h2>{t('compare.count', { count: differences.length })}</h2>
      <div className={styles.list}>
        {differences.map(({ key, ...sides }) => (
          <DifferenceView key={key} {...sides} />
        ))}
        <Extras ours={ours} theirs={theirs} />
      </div>
    </>
  );
}
