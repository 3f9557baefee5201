import { useMemo, type ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { clausesOf } from '@/lib/house/clauses';
import { longDate, today } from '@/lib/house/dates';
import type { RuleSet } from '@/lib/house/rule-set';
import type { Speaker } from '@/lib/language';
import { Clauses, LocalWords, OwnPattern, Penalties, Section, Signals, TournamentMode } from './ClubSections';
import { allRowsOf, rowsOf, penaltiesOf, penaltySource, type Source } from '@/lib/house/sheet/rows';
import { RuleList, SourceMark } from './RuleList';
import { TOPICS } from '@/lib/house/settings/definition';
import { LONGEST_SMALL_QR_TEXT, qrLinkOf, type QrLink } from './qr-link';
import { QrCode } from './QrCode';
import { RankingPicture } from './RankingPicture';
import { nameOf } from './sheet-link';
import styles from './Sheet.module.css';
import { useIsLive } from '@/app/_platform/storage/useStored';

interface Props {
  set: RuleSet;
  /** The path of a page that always shows this set. The QR code then needs to hold nothing else. */
  home?: string;
}

export function Dateline({ set }: Props): ReactNode {
  const { t, locale } = useSpeaker();
  const isLive = useIsLive();
  if (set.date) return t('sheet.as-of', { date: longDate(set.date, locale) });
  return isLive && t('sheet.issued', { date: longDate(today(), locale) });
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

/** Null in the HTML, which does not know its own address. */
function useQrLink({ set, home }: Props): QrLink | null {
  const [speaker, isLive] = [useSpeaker(), useIsLive()];
  return useMemo(() => (isLive ? qrLinkOf(location.origin, set, speaker, home) : null), [isLive, home, set, speaker]);
}

function Code({ link }: { link: QrLink | null }): ReactNode {
  const { t } = useSpeaker();
  if (link?.address === null) return <p className={styles.code}>{t('sheet.qr-none')}</p>;
  return (
    <figure className={styles.code}>
      <div>{link && <QrCode text={link.address} label={t('sheet.qr')} />}</div>
      <figcaption>{link?.lacks.length ? t('sheet.qr-short', { lacks: link.lacks }) : t('sheet.qr-caption')}</figcaption>
    </figure>
  );
}

function sourcesOf(set: RuleSet, speaker: Speaker): Source[] {
  const sources = [...allRowsOf(set).map(({ source }) => source), ...penaltiesOf(set, speaker).map(penaltySource)];
  const ownTexts = [clausesOf(set), set.signals, Object.keys(set.names)];
  return set.pattern || set.tournament || ownTexts.some(({ length }) => length > 0) ? [...sources, 'club'] : sources;
}

/** The whole game under one table's rules, for the screen and for A4. */
export function Sheet({ set, home }: Props): ReactNode {
  const speaker = useSpeaker();
  const { t } = speaker;
  const link = useQrLink({ set, home });
  const isDense = (link?.address?.length ?? 0) > LONGEST_SMALL_QR_TEXT;
  return (
    <article className={styles.sheet} data-dense={isDense || undefined}>
      <header className={styles.head}>
        <p className={styles.kicker}>{t('sheet.kicker')}</p>
        <h1>{nameOf(set, speaker)}</h1>
        <p className={styles.aside}>
          <Dateline set={set} />
        </p>
        <Legend set={set} sources={sourcesOf(set, speaker)} />
      </header>
      <div className={styles.picture}>
        <RankingPicture set={set} />
      </div>
      <div className={styles.body}>
        {TOPICS.map((topic) => (
          <Section key={topic} title={t(`sheet.topic.${topic}`)}>
            {topic === 'deal' && <OwnPattern set={set} />}
            <RuleList entries={rowsOf(set, topic)} />
            {topic === 'deuten' && <Signals set={set} />}
          </Section>
        ))}
        <Penalties set={set} />
        <TournamentMode set={set} />
        <LocalWords set={set} />
        <Clauses set={set} />
      </div>
      <Code link={link} />
    </article>
  );
}
