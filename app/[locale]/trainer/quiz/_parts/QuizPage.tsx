'use client';

import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { random } from '@/app/_platform/browser/surroundings';
import { useRuleSet } from '@/app/_platform/rules/useRules';
import { Button } from '@/app/_ui/controls/Button';
import { Choice } from '@/app/_ui/controls/Choice';
import { Icon } from '@/app/_ui/Icon';
import { Loading, onDemand } from '@/app/_ui/layout/on-demand';
import { Problem } from '@/app/_ui/layout/Page';
import { setFragment, useFragment } from '@/app/_platform/browser/useFragment';
import { LocalNames, useSpeaker } from '@/app/_platform/language/WordsProvider';
import { CardsOf } from '@/app/_platform/pattern/LivePattern';
import { replacedIn } from '@/lib/house/clauses';
import type { RuleSet } from '@/lib/house/rule-set';
import {
  QUIZ_LINK,
  mixesFor,
  parseQuiz,
  sheetFor,
  type Mix,
  type Quiz,
  type QuizSheet,
} from '@/lib/learning/puzzles/quiz';
import { readLink, writeLink } from '@/lib/storage/link';
import styles from './Quiz.module.css';

const Sheets = onDemand(async () => (await import('./Sheets')).Sheets, Loading);

const freshQuiz = (mix: Mix): Quiz => ({ mix, seed: random().toString(36).slice(2, 8) });

const ownSheet = (set: RuleSet, quiz: Quiz): QuizSheet => sheetFor(set, { ...quiz, replaced: replacedIn(set) });

const goTo = (sheet: QuizSheet, mode: 'push' | 'replace'): void => setFragment(writeLink(QUIZ_LINK, sheet), mode);

export function QuizPage(): ReactNode {
  const { t } = useSpeaker();
  const address = useFragment();
  // The skip link's anchor must not cost the sheet.
  const [fragment, keep] = useState<string | null>(null);
  const wanted = address === 'content' ? (fragment ?? '') : address;
  if (wanted !== fragment) keep(wanted);
  const own = useRuleSet();
  // An address that names no rules is completed with the reader's, so that it can be passed on.
  const isShort = fragment !== null && (fragment === '' || parseQuiz(fragment) !== null);
  useEffect(() => {
    if (isShort) goTo(ownSheet(own, parseQuiz(fragment) ?? freshQuiz('mixed')), 'replace');
  }, [isShort, fragment, own]);
  const link = useMemo(() => (fragment && !isShort ? readLink(QUIZ_LINK, fragment) : null), [fragment, isShort]);
  const quiz = link && 'data' in link ? link.data : null;
  const mix = quiz?.mix ?? 'mixed';

  return (
    <div className={styles.quiz}>
      <div className={styles.controls}>
        <Choice
          legend={t('quiz.mix')}
          options={mixesFor((quiz ?? own).rules)}
          value={mix}
          labelOf={(each) => t(`quiz.mix.${each}`)}
          onChange={(each) => goTo(quiz ? { ...quiz, mix: each } : ownSheet(own, freshQuiz(each)), 'push')}
        />
        <Button onClick={() => goTo(ownSheet(own, freshQuiz(mix)), 'push')}>
          <Icon name="retry" /> {t('quiz.new')}
        </Button>
      </div>
      {quiz && (
        <LocalNames names={quiz.names}>
          <CardsOf table={quiz}>
            <Sheets key={fragment} quiz={quiz} />
          </CardsOf>
        </LocalNames>
      )}
      {link && 'fault' in link && <Problem>{t(link.fault === 'newer' ? 'shell.link.newer' : 'quiz.bad-link')}</Problem>}
    </div>
  );
}
