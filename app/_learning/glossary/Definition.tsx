import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { FIRST_LOCALE } from '@/lib/language/locale';
import type { GlossaryEntry } from '@/lib/learning/glossary/wording';
import styles from './Glossary.module.css';

export function Definition({ entry: { text, elsewhere, also } }: { entry: GlossaryEntry }): ReactNode {
  const { t } = useSpeaker();
  const regional = elsewhere.map(({ word, dialects }) => {
    const regions = dialects.filter((dialect) => dialect !== 'standard');
    return { word, where: regions.length > 1 ? 'both' : regions.at(0) };
  });
  const others = [...regional.filter(({ where }) => !where).map(({ word }) => word), ...also];
  const lines = [
    ...regional.flatMap(({ word, where }) => (where ? { label: t('glossary.said-in', { where }), words: word } : [])),
    ...(others.length > 0 ? [{ label: t('glossary.also'), words: others.join(', ') }] : []),
  ];
  return (
    <>
      <p>{text}</p>
      {lines.map(({ label, words }) => (
        <p key={label} className={styles.also}>
          {label} <span lang={FIRST_LOCALE}>{words}</span>
        </p>
      ))}
    </>
  );
}
