import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { clausesOf, isReplaced } from '@/lib/house/clauses';
import { modeParagraphs } from '@/lib/house/mode-sentences';
import { DEFINITIONS } from '@/lib/house/settings/definitions';
import { type RuleSet } from '@/lib/house/rule-set';
import { NAME_KEYS } from '@/lib/language/name-keys';
import { penaltiesOf, penaltyLine, penaltySource } from '@/lib/house/sheet/rows';
import { Marked, MarkedList, NumberedClause } from './RuleList';
import styles from './Sheet.module.css';

interface Props {
  set: RuleSet;
}

export const Section = ({ title, children }: { title: string; children: ReactNode }): ReactNode => (
  <section className={styles.section}>
    <h2>{title}</h2>
    {children}
  </section>
);

export function OwnPattern({ set: { pattern } }: Props): ReactNode {
  const { t } = useSpeaker();
  return (
    pattern && (
      <MarkedList>
        <Marked source="club">{t('pattern.sentence', { pattern })}</Marked>
      </MarkedList>
    )
  );
}

export function Signals({ set }: Props): ReactNode {
  const { t } = useSpeaker();
  if (set.signals.length === 0) return null;
  const isForbidden = set.rules.deuten === 'forbidden' && !isReplaced(set, 'deuten');
  return (
    <>
      {isForbidden && <p className={styles.aside}>{t('sheet.signals-forbidden')}</p>}
      <MarkedList>
        {set.signals.map(({ sign, means }, index) => (
          <Marked key={index} source="club">
            <b>{sign}:</b> {means}
          </Marked>
        ))}
      </MarkedList>
    </>
  );
}

export function Penalties({ set }: Props): ReactNode {
  const speaker = useSpeaker();
  const penalties = penaltiesOf(set, speaker);
  if (penalties.length === 0) return null;
  return (
    <Section title={speaker.t('sheet.topic.penalties')}>
      <MarkedList>
        {penalties.map((penalty, index) => (
          <Marked key={index} source={penaltySource(penalty)}>
            <b>{penalty.offence}:</b> {speaker.say(penaltyLine(penalty))}
          </Marked>
        ))}
      </MarkedList>
    </Section>
  );
}

export function TournamentMode({ set: { tournament, rules } }: Props): ReactNode {
  const { t, say } = useSpeaker();
  if (!tournament) return null;
  return (
    <Section title={t('mode.title')}>
      <MarkedList>
        {modeParagraphs(tournament, rules).map((lines) => (
          <Marked key={lines[0].key} source="club">
            {say(lines)}
          </Marked>
        ))}
      </MarkedList>
    </Section>
  );
}

export function LocalWords({ set }: Props): ReactNode {
  const { t } = useSpeaker();
  const keys = NAME_KEYS.filter((key) => set.names[key]);
  if (keys.length === 0) return null;
  // The usual words are the keys; a message would put the club's own in their place.
  const usual = (key: string): string =>
    NAME_KEYS.findIndex((each) => each === key) < NAME_KEYS.indexOf('ausschaffen')
      ? key[0].toUpperCase() + key.slice(1)
      : key;
  return (
    <Section title={t('sheet.topic.names')}>
      <MarkedList>
        <Marked source="club">
          {keys.map((key, index) => (
            <span key={key}>
              {index > 0 && ', '}
              <b>{set.names[key]}</b> ({usual(key)})
            </span>
          ))}
        </Marked>
      </MarkedList>
    </Section>
  );
}

/** One that replaces a setting is printed in that setting's place; here it only keeps the numbering whole. */
export function Clauses({ set }: Props): ReactNode {
  const { t } = useSpeaker();
  const clauses = clausesOf(set);
  if (clauses.length === 0) return null;
  return (
    <Section title={t('sheet.topic.clauses')}>
      <p className={styles.aside}>{t('sheet.clauses-first')}</p>
      <MarkedList>
        {clauses.map((clause) => {
          const topic = clause.replaces && DEFINITIONS[clause.replaces].sheet;
          return (
            <NumberedClause key={clause.number} clause={clause}>
              {topic && t('sheet.stands-above', { topic: t(`sheet.topic.${topic}`) })}
            </NumberedClause>
          );
        })}
      </MarkedList>
    </Section>
  );
}
