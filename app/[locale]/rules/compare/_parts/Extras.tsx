import type { ReactNode } from 'react';
import { ClauseText } from '@/app/_house/sheet/ClauseText';
import { modeParagraphs } from '@/lib/house/mode-sentences';
import { namesOf } from '@/lib/house/names';
import { patternOf } from '@/lib/house/pattern';
import { penaltiesOf, penaltyLine } from '@/lib/house/sheet/rows';
import { Panel } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { RuleSet } from '@/lib/house/rule-set';
import type { Speaker } from '@/lib/language';
import { Sides } from './Difference';

const TOPICS = {
  pattern: (set, { t }) => [t(`pattern.name.${patternOf(set)}`)],
  penalties: (set, speaker) =>
    penaltiesOf(set, speaker).map((penalty) => `${penalty.offence}: ${speaker.say(penaltyLine(penalty))}`),
  signals: (set) => set.signals.map(({ sign, means }) => `${sign}: ${means}`),
  names: (set) => Object.entries(namesOf(set)).map(([key, word]) => `${key[0].toUpperCase()}${key.slice(1)}: ${word}`),
  tournament: ({ tournament, rules }, { say }) => (tournament ? modeParagraphs(tournament, rules).map(say) : []),
  clauses: (set) => set.clauses.filter(({ replaces }) => !replaces).map(({ text }) => text),
} satisfies Record<string, (set: RuleSet, speaker: Speaker) => string[]>;

/** What the two sheets hold beyond card logic, where it differs. */
export function Extras({ ours, theirs }: { ours: RuleSet; theirs: RuleSet }): ReactNode {
  const speaker = useSpeaker();
  return (Object.keys(TOPICS) as (keyof typeof TOPICS)[]).map((topic) => {
    const [here, there] = [TOPICS[topic](ours, speaker), TOPICS[topic](theirs, speaker)];
    if (JSON.stringify(here.toSorted()) === JSON.stringify(there.toSorted())) return null;
    const list = (items: string[]): ReactNode =>
      items.length === 0 ? (
        speaker.t('compare.none')
      ) : (
        <ul>
          {items.map((item, index) => (
            <li key={index}>{topic === 'clauses' ? <ClauseText text={item} /> : item}</li>
          ))}
        </ul>
      );
    return (
      <Panel key={topic}>
        <h3>{speaker.t(`compare.topic.${topic}`)}</h3>
        <Sides ours={list(here)} theirs={list(there)} />
      </Panel>
    );
  });
}
