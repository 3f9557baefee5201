'use client';

import type { ReactNode } from 'react';
import { useRuleSet } from '@/app/_rules/useRules';
import { penaltiesOf, penaltyLine } from '@/app/_sheet/entries';
import { useIsLive } from '@/app/_storage/useStored';
import { useSpeaker } from '@/app/_words/WordsProvider';

/** The reader's penalties, as their rule sheet words them. */
export function PenaltyList(): ReactNode {
  const speaker = useSpeaker();
  const penalties = penaltiesOf(useRuleSet(), speaker);
  return (
    <ul data-pending={!useIsLive() || undefined}>
      {penalties.length === 0 && <li>{speaker.t('lesson.no-penalties')}</li>}
      {penalties.map((penalty, index) => (
        <li key={index}>
          <strong>{penalty.offence}:</strong> {speaker.say(penaltyLine(penalty))}
        </li>
      ))}
    </ul>
  );
}
