'use client';

import type { ReactNode } from 'react';
import { onDemand } from '@/app/_ui/layout/on-demand';
import { Note, Problem } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import styles from './SheetPage.module.css';
import { useLinkedRules } from './useLinkedRules';

const VIEWS = {
  page: onDemand(async () => (await import('./SheetView')).SheetView),
  sheet: onDemand(async () => (await import('./EmbeddedSheet')).EmbeddedSheet),
  puzzle: onDemand(async () => (await import('./EmbeddedPuzzle')).EmbeddedPuzzle),
};

export function LinkedRules({ view }: { view: keyof typeof VIEWS }): ReactNode {
  const { t } = useSpeaker();
  const { fragment, read, shortened } = useLinkedRules();
  const View = VIEWS[view];
  return (
    <div className={styles.frame} data-embedded={view !== 'page' || undefined}>
      {/* Every page shares one root layout, so a frame on a club's site takes away what surrounds it. */}
      {view !== 'page' && <style>{'body [data-surround] { display: none }'}</style>}
      {fragment !== null && 'data' in read ? (
        <View key={fragment} set={read.data} shortened={shortened} />
      ) : (
        <div className={styles.page}>
          <h1>{t('sheet.kicker')}</h1>
          {'fault' in read ? <Problem>{t(`shell.link.${read.fault}`)}</Problem> : <Note>{t('shell.loading')}</Note>}
        </div>
      )}
    </div>
  );
}
