'use client';

import { useEffect, type ReactNode } from 'react';
import { useSavedRuleSets } from '@/app/_platform/rules/rule-sets';
import { Button, ButtonLink, ButtonRow } from '@/app/_ui/controls/Button';
import { Fold } from '@/app/_ui/controls/Fold';
import { pathOf, withBase } from '@/app/_platform/browser/paths';
import { ShareButton } from '@/app/_ui/controls/ShareButton';
import { LocalNames, useSpeaker } from '@/app/_platform/language/WordsProvider';
import { CardsOf } from '@/app/_platform/pattern/LivePattern';
import { namesOf } from '@/lib/house/names';
import type { RuleSet } from '@/lib/house/rule-set';
import { equalEntry } from '@/lib/house/stores/rule-sets';
import { Adopt } from './Adopt';
import { EmbedSnippet } from './EmbedSnippet';
import { Printable } from './Printable';
import { linkWith, SHORTENED, nameOf, pathLink, sheetAddress } from '@/app/_house/sheet/sheet-link';
import { Sheet } from '@/app/_house/sheet/Sheet';
import { Warning } from '@/app/_ui/layout/Page';
import { Signpost } from '@/app/_ui/layout/Signpost';
import styles from './SheetPage.module.css';

interface Props {
  set: RuleSet;
  /** The path of a club's fixed address. */
  home?: string;
  /** Whether the set came from a QR code that had no room for all of the club's texts. */
  shortened?: boolean;
}

/** A sheet with all that a reader can do with it. Only the sheet is printed. */
export function SheetView({ set, home, shortened }: Props): ReactNode {
  const speaker = useSpeaker();
  const { t, locale } = speaker;
  const saved = equalEntry(useSavedRuleSets(), set);

  // The router looks for an element that the fragment names, and leaves the last page's scroll when there is none.
  useEffect(() => void window.scrollTo(0, 0), []);

  return (
    <Printable title={`${nameOf(set, speaker)} · ${t('sheet.form.sheet')}`}>
      <div className={styles.controls}>
        {shortened && <Warning>{t('sheet.short.notice')}</Warning>}
        <Signpost href={pathLink(set, locale, home) + (shortened ? SHORTENED : '')} title={t('sheet.path')}>
          {t('sheet.path-text')}
        </Signpost>
        <Adopt set={set} shortened={shortened} />
        <ButtonRow className={styles.actions}>
          <Button onClick={() => window.print()}>{t('sheet.print')}</Button>
          <ShareButton
            text={() => (home ? location.origin + withBase(home) : sheetAddress(location.origin, locale, set))}
          >
            {t('shell.copy-link')}
          </ShareButton>
          <ButtonLink href={linkWith(set, locale, 'crib')} prefetch={false}>
            {t('sheet.form.crib')}
          </ButtonLink>
          {set.tournament && (
            <ButtonLink href={linkWith(set, locale, 'tournament')} prefetch={false}>
              {t('mode.run')}
            </ButtonLink>
          )}
          {saved && (
            <ButtonLink href={`${pathOf(locale, 'rules', 'edit')}#${saved.id}/done`}>{t('sheet.edit')}</ButtonLink>
          )}
        </ButtonRow>
      </div>
      <LocalNames names={namesOf(set)}>
        <CardsOf table={set}>
          <Sheet set={set} home={home} />
        </CardsOf>
      </LocalNames>
      <div className={styles.controls}>
        <Fold summary={t('sheet.embed.summary')}>
          <EmbedSnippet set={set} />
        </Fold>
      </div>
    </Printable>
  );
}
