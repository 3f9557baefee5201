'use client';

import type { ReactNode } from 'react';
import { useRuleSet } from '@/app/_platform/rules/useRules';
import { penaltiesOf, penaltyLine } from '@/lib/house/sheet/rows';
import { useIsLive } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';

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
