import { useMemo, type ReactNode } from 'react';
import { useSpeaker } from '@/app/_words/WordsProvider';
import type { RuleSet } from '@/lib/house/rule-set';
import { Clauses, LocalWords, Penalties, Section, Signals } from './ClubSections';
import { allEntriesOf, entriesOf, type Source } from './entries';
import { EntryList, SourceMark } from './EntryList';
import { TOPICS } from './outline';
import { QrCode } from './QrCode';
import { RankingPicture } from './RankingPicture';
import { nameOf, qrLinkOf } from './sharing';
import styles from './Sheet.module.css';
import { useOrigin } from './useOrigin';

interface Props {
  set: RuleSet;
  /** The path of a page that always shows this set. The QR code then needs to hold nothing else. */
  home?: string;
}

function Dateline({ set }: Props): ReactNode {
  const { t, locale } = useSpeaker();
  const isLive = useOrigin() !== null;
  if (!set.date && !isLive) return null;
  const day = set.date ? new Date(`${set.date}T12:00`) : new Date();
  const date = day.toLocaleDateString(locale === 'en' ? 'en-GB' : locale, { dateStyle: 'long' });
  return t(set.date ? 'sheet.as-of' : 'sheet.issued', { date });
}

export function Legend({ set, sources }: { set: RuleSet; sources: readonly Source[] }): ReactNode {
  const { t } = useSpeaker();
  const shown = (['club', 'preset', 'ours'] as const).filter((source) => sources.includes(source));
  return (
    <ul className={styles.legend}>
      {shown.map((source) => (
        <li key={source}>
          <SourceMark source={source} silent />
          {t(`sheet.legend.${source}`, { preset: t(`shell.preset.${set.base}`) })}
        </li>
      ))}
    </ul>
  );
}

function Code({ set, home }: Props): ReactNode {
  const [speaker, origin] = [useSpeaker(), useOrigin()];
  const link = useMemo(() => {
    if (origin === null) return null;
    return home ? { address: origin + home, shortened: false } : qrLinkOf(origin, set, speaker);
  }, [origin, home, set, speaker]);
  return (
    <figure className={styles.code}>
      <div>{link && <QrCode text={link.address} label={speaker.t('sheet.qr')} />}</div>
      <figcaption>{speaker.t(link?.shortened ? 'sheet.qr-short' : 'sheet.qr-caption')}</figcaption>
    </figure>
  );
}

/** The whole game under one table's rules, for the screen and for A4. */
export function Sheet({ set, home }: Props): ReactNode {
  const speaker = useSpeaker();
  const { t } = speaker;
  const sources = allEntriesOf(set).map(({ source }) => source);
  const ownTexts = [set.clauses, set.signals, set.penalties ?? [], Object.keys(set.names)];
  if (ownTexts.some(({ length }) => length > 0)) sources.push('club');
  return (
    <article className={styles.sheet}>
      <header className={styles.head}>
        <p className={styles.kicker}>{t('sheet.kicker')}</p>
        <h1>{nameOf(set, speaker)}</h1>
        <p className={styles.aside}>
          <Dateline set={set} />
        </p>
        <Legend set={set} sources={sources} />
      </header>
      <div className={styles.picture}>
        <RankingPicture set={set} />
      </div>
      <div className={styles.body}>
        {TOPICS.map((topic) => (
          <Section key={topic} title={t(`sheet.topic.${topic}`)}>
            <EntryList entries={entriesOf(set, topic)} />
            {topic === 'deuten' && <Signals set={set} />}
          </Section>
        ))}
        <Penalties set={set} />
        <LocalWords set={set} />
        <Clauses set={set} />
      </div>
      <Code set={set} home={home} />
    </article>
  );
}
