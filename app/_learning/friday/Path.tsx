'use client';

import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { ReplaceQuestion } from '@/app/_house/ReplaceQuestion';
import { useAdoption } from '@/app/_house/sharing/useAdoption';
import { nameOf } from '@/app/_house/sheet/sheet-link';
import { foldVerdicts, usePlace } from '@/app/_learning/Continue';
import { pathOf, withBase } from '@/app/_platform/browser/paths';
import { LocalNames, useSpeaker } from '@/app/_platform/language/WordsProvider';
import { CardsOf } from '@/app/_platform/pattern/LivePattern';
import { useRulesName } from '@/app/_platform/rules/useRules';
import { useIsLive, useStored } from '@/app/_platform/storage/useStored';
import { Button, ButtonLink, ButtonRow } from '@/app/_ui/controls/Button';
import { ShareButton } from '@/app/_ui/controls/ShareButton';
import { Icon } from '@/app/_ui/Icon';
import { Note, Page, Warning } from '@/app/_ui/layout/Page';
import { lessonRulesOf } from '@/lib/house/clauses';
import { namesOf } from '@/lib/house/names';
import type { RuleSet } from '@/lib/house/rule-set';
import { ACTIVE_RULES } from '@/lib/house/stores/active-rules';
import { PACE, minutesLeft, stepsUnder, type Step } from '@/lib/learning/lessons/friday-path';
import { PROGRESS } from '@/lib/learning/lessons/progress';
import styles from './Path.module.css';
import { Steps } from './Steps';

interface Props {
  steps: readonly Step[];
  set: RuleSet;
  /** Whether the set came from a QR code that had no room for all of the club's texts. */
  shortened?: boolean;
  /** For rules that are handed over: where their sheet, crib card and this page are, for `next/link`. */
  links?: Record<'sheet' | 'crib' | 'path', string>;
  children?: ReactNode;
}

/** The way to a first Partie under these rules. They become the reader's with the tap that sets out, and no sooner. */
export function Path({ steps: all, set, shortened, links, children }: Props): ReactNode {
  const speaker = useSpeaker();
  const { t, write, locale } = speaker;
  const [router, isLive, ownName] = [useRouter(), useIsLive(), useRulesName()];
  const [progress, { chosen }] = [useStored(PROGRESS), useStored(ACTIVE_RULES)];
  const { isOwn, present, adopt } = useAdoption(set);
  const [isAsking, setIsAsking] = useState(false);
  const rules = lessonRulesOf(set);
  const steps = stepsUnder(all, rules);
  const { lesson, href } = usePlace(steps, rules, true);
  const minutes = minutesLeft(steps, rules, progress);
  const isBegun = steps.some(({ tasks }) => tasks.some(({ id }) => progress.tasks[id]));

  function setOut(): void {
    foldVerdicts();
    router.push(href);
  }

  function begin(): void {
    if (!isOwn && present) return setIsAsking(true);
    if (!isOwn || !chosen) adopt();
    setOut();
  }

  function invitation(): string {
    if (chosen && !isOwn) return t('friday.adopt');
    if (!lesson) return t('friday.to-crib');
    return isBegun && isOwn ? t('course.continue', { title: write(lesson.written.title) }) : t('friday.begin');
  }

  return (
    <div className={styles.path} data-pending={!isLive || undefined}>
      <Page
        kicker={nameOf(set, speaker)}
        title={t('friday.title')}
        lead={t(isBegun ? 'friday.lead-begun' : 'friday.lead', { steps: steps.length, minutes })}
      >
        {shortened && <Warning>{t('sheet.short.notice')}</Warning>}
        <div className={styles.start}>
          <ButtonRow>
            <Button look="primary" disabled={!isLive} onClick={begin}>
              {invitation()} <Icon name="next" />
            </Button>
            {links && (
              <ButtonLink href={links.sheet} prefetch={false}>
                {t('sheet.form.sheet')}
              </ButtonLink>
            )}
          </ButtonRow>
          {!isOwn && (
            <Note>
              {t(chosen ? 'friday.instead-of' : 'friday.their-rules')} {chosen && <b>{ownName}</b>}
            </Note>
          )}
        </div>
        <LocalNames names={namesOf(set)}>
          <CardsOf table={set}>
            <Steps
              steps={steps}
              rules={rules}
              next={lesson?.id ?? null}
              isOwn={isOwn}
              crib={links?.crib ?? pathOf(locale, 'crib')}
            />
          </CardsOf>
        </LocalNames>
        <Note>{t('friday.pace', PACE)}</Note>
        {links && (
          <ButtonRow>
            <ShareButton text={() => location.origin + withBase(links.path)}>{t('friday.share')}</ShareButton>
          </ButtonRow>
        )}
        {children}
      </Page>
      {isAsking && present && (
        <ReplaceQuestion
          set={set}
          present={present}
          shortened={shortened}
          onAdopted={setOut}
          onCancel={() => setIsAsking(false)}
        />
      )}
    </div>
  );
}
