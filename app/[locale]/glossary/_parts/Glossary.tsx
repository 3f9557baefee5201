'use client';

import { useState, type ReactNode } from 'react';
import { Note } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { searchGlossary, type GlossaryEntry } from '@/lib/learning/glossary/search';
import { Definition } from '@/app/_learning/glossary/Definition';
import styles from '@/app/_learning/glossary/Glossary.module.css';

export function Glossary({ entries }: { entries: readonly GlossaryEntry[] }): ReactNode {
  const { t } = useSpeaker();
  const [query, setQuery] = useState('');
  const found = searchGlossary(entries, query);
  return (
    <>
      <div className={styles.search}>
        <input
          type="search"
          aria-label={t('glossary.search')}
          placeholder={t('glossary.search')}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <div role="status">
          <Note>{t('glossary.found', { count: found.length })}</Note>
        </div>
      </div>
      <dl className={styles.entries}>
        {found.map((entry) => (
          <div key={entry.id} id={entry.id}>
            <dt>{entry.term}</dt>
            <dd>
              <Definition entry={entry} alsoLabel={t('glossary.also')} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
