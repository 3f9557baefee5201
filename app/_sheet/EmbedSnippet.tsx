import { useState, type ReactNode } from 'react';
import { ButtonRow } from '@/app/_shell/Button';
import { Choice } from '@/app/_shell/Choice';
import { Note } from '@/app/_shell/Page';
import { ShareButton } from '@/app/_shell/ShareButton';
import { useSpeaker } from '@/app/_words/WordsProvider';
import type { RuleSet } from '@/lib/house/rule-set';
import { EMBEDS, embedAddress, snippetOf, type Embed } from './sharing';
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
