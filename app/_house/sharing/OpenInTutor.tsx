import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { RuleSet } from '@/lib/house/rule-set';
import { sheetAddress } from '@/app/_house/sheet/sheet-link';
import styles from './SheetPage.module.css';

/** The way out of a frame on a club's site. */
export function OpenInTutor({ set }: { set: RuleSet }): ReactNode {
  const { t, locale } = useSpeaker();
  return (
    <a className={styles.link} href={sheetAddress('', locale, set)} target="_blank">
      {t('sheet.embed.open')}
    </a>
  );
}
