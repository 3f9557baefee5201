'use client';

import { useMemo, useState, type ReactNode } from 'react';
import { Note } from '@/app/_ui/layout/Page';
import { setFragment, useFragment } from '@/app/_platform/browser/useFragment';
import { useNames, useSpeaker } from '@/app/_platform/language/WordsProvider';
import { useIsLive } from '@/app/_platform/storage/useStored';
import { searchGlossary } from '@/lib/learning/glossary/search';
import { wordEntries, type BuiltEntry } from '@/lib/learning/glossary/wording';
import { Definition } from '@/app/_learning/glossary/Definition';
import styles from '@/app/_learning/glossary/Glossary.module.css';

/** The search text is kept in the address as `#q=…`, so that a reload and Back return to it. */
function useQuery(): [query: string, setQuery: (query: string) => void] {
  const fragment = useFragment();
  const inAddress = new URLSearchParams(fragment ?? '').get('q');
  // The skip link's anchor must not cost the text.
  const [kept, keep] = useState('');
  const query = fragment === 'content' ? kept : (inAddress ?? '');
  if (query !== kept) keep(query);
  return [query, (q) => setFragment(q && String(new URLSearchParams({ q })), 'replace')];
}

export function Glossary({ entries }: { entries: readonly BuiltEntry[] }): ReactNode {
  const { t, locale } = useSpeaker();
  const names = useNames();
  const isLive = useIsLive();
  const worded = useMemo(() => wordEntries(entries, locale, names), [entries, locale, names]);
  const [query, setQuery] = useQuery();
  const found = searchGlossary(worded, query);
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
      <dl className={styles.entries} data-pending={!isLive || undefined}>
        {found.map((entry) => (
          <div key={entry.id} id={entry.id}>
            <dt>{entry.term}</dt>
            <dd>
              <Definition entry={entry} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
