import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { idleIn, missingIn, type Round } from '@/lib/tournament/tournament';
import { pairLabels, useDesk } from '../desk';

const MOST_LISTED = 40;

export function Missing({ round }: { round: Round }): ReactNode {
  const { t } = useSpeaker();
  const missing = missingIn(round).map((table) => table + 1);
  const more = Math.max(0, missing.length - MOST_LISTED);
  return t('desk.round.missing', { count: missing.length, tables: missing.slice(0, MOST_LISTED).join(', '), more });
}

/** Those who have no table in this round. */
export function Idle({ round }: { round: Round }): ReactNode {
  const { t } = useSpeaker();
  const { tournament } = useDesk();
  const { why, numbers } = idleIn(tournament, round);
  return numbers.length > 0 && <p>{t(`desk.round.${why}`, { pairs: numbers.map(pairLabels(tournament)) })}</p>;
}
