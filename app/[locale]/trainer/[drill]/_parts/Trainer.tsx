'use client';

import type { ReactNode } from 'react';
import { useRules } from '@/app/_platform/rules/useRules';
import { ButtonLink } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { onDemand } from '@/app/_ui/layout/on-demand';
import { pathOf } from '@/app/_platform/browser/paths';
import { useIsLive } from '@/app/_platform/storage/useStored';
import { TabTitle } from '@/app/_platform/language/TabTitle';
import { Word } from '@/app/_platform/language/Word';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { seated } from '@/lib/engine';
import type { Drill } from '@/lib/learning/training/drill';
import styles from '@/app/_learning/puzzles/Trainer.module.css';

// Nothing of a session is in the HTML, so its code can follow the page.
const Session = onDemand(
  async () => (await import('./Session')).Session,
  () => null,
);

/** The `title` still has its tokens. */
export function Trainer({ drill, title }: { drill: Drill; title: string }): ReactNode {
  const { t, locale } = useSpeaker();
  const [rules, isLive] = [seated(useRules(), drill === 'two' ? 2 : 4), useIsLive()];
  return (
    <div className={styles.trainer}>
      <ButtonLink look="quiet" href={pathOf(locale, 'trainer')} aria-label={t('trainer.to-hub')}>
        <Icon name="back" />
      </ButtonLink>
      <TabTitle of={title} />
      <h1>
        <Word of={title} />
      </h1>
      {isLive && <Session key={drill + JSON.stringify(rules)} drill={drill} rules={rules} />}
    </div>
  );
}
