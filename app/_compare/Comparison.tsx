import { useCallback, type ReactNode } from 'react';
import { useAnswer } from '@/app/_coach/useAnswer';
import { ClauseText } from '@/app/_sheet/ClauseText';
import { Note } from '@/app/_shell/Page';
import { LocalNames, useSpeaker } from '@/app/_words/WordsProvider';
import { differingSettings, findExample, guestQuiz, type Example } from '@/lib/house/compare';
import type { RuleSet } from '@/lib/house/rule-set';
import { settingLine } from '@/lib/house/sentences';
import { SETTING_KEYS, type SettingKey } from '@/lib/house/settings';
import styles from './Compare.module.css';
import { Difference } from './Difference';
import { Extras } from './Extras';
import { GuestQuiz } from './GuestQuiz';

type Examples = Partial<Record<SettingKey, Example | null>>;

const clauseFor = ({ clauses }: RuleSet, key: SettingKey): string | undefined =>
  clauses.find(({ replaces }) => replaces === key)?.text;

export function Comparison({
  ours,
  theirs,
  theirName,
}: {
  ours: RuleSet;
  theirs: RuleSet;
  theirName: string;
}): ReactNode {
  const { t, say } = useSpeaker();
  const differing = differingSettings(ours.rules, theirs.rules);
  const keys = SETTING_KEYS.filter((key) => differing.includes(key) || clauseFor(ours, key) !== clauseFor(theirs, key));
  const { value: examples = {}, done } = useAnswer<Examples>(
    useCallback(
      async (signal) => {
        const found: Examples = {};
        for (const key of differingSettings(ours.rules, theirs.rules)) {
          // One search at a time, so that the page keeps answering.
          await new Promise((resolve) => setTimeout(resolve));
          signal.throwIfAborted();
          // The engine does not know a clause, so its example could contradict it.
          if (!clauseFor(ours, key) && !clauseFor(theirs, key)) found[key] = findExample(key, ours.rules, theirs.rules);
        }
        return found;
      },
      [ours, theirs],
    ),
  );
  const quiz = guestQuiz(
    Object.values(examples).filter((example) => example !== null),
    theirs.rules,
  );

  function sentence(set: RuleSet, key: SettingKey): ReactNode {
    const clause = clauseFor(set, key);
    return clause ? <ClauseText text={clause} /> : say(settingLine(set.rules, key));
  }

  if (!done)
    return (
      <div className={styles.waiting}>
        <Note>{t('shell.loading')}</Note>
      </div>
    );
  return (
    <>
      {quiz.length > 0 && (
        <LocalNames names={theirs.names}>
          <GuestQuiz tasks={quiz} rulesName={theirName} />
        </LocalNames>
      )}
      <h2>{t('compare.count', { count: keys.length })}</h2>
      <div className={styles.list}>
        {keys.map((key) => (
          <Difference
            key={key}
            ours={sentence(ours, key)}
            theirs={sentence(theirs, key)}
            example={examples[key]}
            rules={theirs.rules}
          />
        ))}
        <Extras ours={ours} theirs={theirs} />
      </div>
    </>
  );
}
