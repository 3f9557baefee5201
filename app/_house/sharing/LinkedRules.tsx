'use client';

import { useMemo, useState, type ReactNode } from 'react';
import { useRuleSet } from '@/app/_platform/rules/useRules';
import { onDemand } from '@/app/_ui/layout/on-demand';
import { Note, Problem } from '@/app/_ui/layout/Page';
import { useFragment } from '@/app/_platform/browser/useFragment';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { RULES_LINK } from '@/lib/house/rule-set';
import { readLink } from '@/lib/storage/link';
import { isShortened, withoutDeviceFields } from '@/app/_house/sheet/sheet-link';
import styles from './SheetPage.module.css';

const VIEWS = {
  page: onDemand(async () => (await import('./SheetView')).SheetView),
  sheet: onDemand(async () => (await import('./EmbeddedSheet')).EmbeddedSheet),
  puzzle: onDemand(async () => (await import('./EmbeddedPuzzle')).EmbeddedPuzzle),
};

/** Shows the rule set in the address, or the reader's own if there is none. It changes nothing. */
export function LinkedRules({ view }: { view: keyof typeof VIEWS }): ReactNode {
  const { t } = useSpeaker();
  const [own, address] = [useRuleSet(), useFragment()];
  // The header's skip link changes the fragment too, and must not take the linked rules away.
  const [fragment, setFragment] = useState<string | null>(null);
  const wanted = address === 'content' ? (fragment ?? '') : address;
  if (wanted !== fragment) setFragment(wanted);
  const linked = useMemo(() => (fragment ? readLink(RULES_LINK, fragment) : null), [fragment]);
  const read = useMemo(() => linked ?? { data: withoutDeviceFields(own) }, [linked, own]);
  const View = VIEWS[view];
  return (
    <div className={styles.frame} data-embedded={view !== 'page' || undefined}>
      {/* Every page shares one root layout, so a frame on a club's site takes away what surrounds it. */}
      {view !== 'page' && <style>{'body [data-surround] { display: none }'}</style>}
      {fragment !== null && 'data' in read ? (
        <View key={fragment} set={read.data} shortened={isShortened(fragment)} />
      ) : (
        <div className={styles.page}>
          <h1>{t('sheet.kicker')}</h1>
          {'fault' in read ? <Problem>{t(`shell.link.${read.fault}`)}</Problem> : <Note>{t('shell.loading')}</Note>}
        </div>
      )}
    </div>
  );
}
