import { useState, type ReactNode } from 'react';
import { ButtonRow } from '@/app/_ui/controls/Button';
import { Choice } from '@/app/_ui/controls/Choice';
import { Note } from '@/app/_ui/layout/Page';
import { ShareButton } from '@/app/_ui/controls/ShareButton';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { RuleSet } from '@/lib/house/rule-set';
import { EMBEDS, embedAddress, snippetOf, type Embed } from '@/app/_house/sheet/sheet-link';
import styles from './SheetPage.module.css';

/** Rendered only in the browser, inside a fold. */
export function EmbedSnippet({ set }: { set: RuleSet }): ReactNode {
  const speaker = useSpeaker();
  const { t, locale } = speaker;
  const [embed, setEmbed] = useState<Embed>('sheet');
  const snippet = snippetOf(location.origin, set, embed, speaker);
  return (
    <div className={styles.stack}>
      <Choice
        legend={t('sheet.embed.what')}
        options={EMBEDS}
        value={embed}
        labelOf={(option) => t(`sheet.embed.${option}`)}
        onChange={setEmbed}
      />
      <textarea
        className={styles.snippet}
        aria-label={t('sheet.embed.snippet')}
        readOnly
        rows={5}
        value={snippet}
        onFocus={(event) => event.target.select()}
      />
      <ButtonRow>
        <ShareButton key={embed} text={() => snippet}>
          {t('sheet.embed.copy')}
        </ShareButton>
        <a className={styles.link} href={embedAddress(location.origin, locale, set, embed)} target="_blank">
          {t('sheet.embed.preview')}
        </a>
      </ButtonRow>
      <Note>{t('sheet.embed.note')}</Note>
    </div>
  );
}
