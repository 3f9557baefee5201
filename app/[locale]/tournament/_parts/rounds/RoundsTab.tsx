import { useEffect, type ReactNode } from 'react';
import { setFragment } from '@/app/_platform/browser/useFragment';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Icon } from '@/app/_ui/Icon';
import { stageOf } from '@/lib/tournament/course';
import { roundLabel } from '@/lib/tournament/labels';
import { missingIn } from '@/lib/tournament/tournament';
import { useDesk } from '../desk';
import { NextStep } from './NextStep';
import styles from './Rounds.module.css';
import { RoundView } from './RoundView';

/** `place` counts the rounds from 1. One past the last is what comes next. */
export function RoundsTab({ place }: { place?: string }): ReactNode {
  const { t, say } = useSpeaker();
  const { saved, tournament, go } = useDesk();
  const { rounds } = tournament;
  const [stage, asked] = [stageOf(tournament), Number.parseInt(place ?? '') - 1];
  const firstOpen = rounds.findIndex((round) => missingIn(round).length > 0);
  const shown = Math.min(asked >= 0 ? asked : firstOpen < 0 ? Infinity : firstOpen, rounds.length);
  // Once in the address, the round stays in view when its last result comes in.
  useEffect(() => void (place ?? setFragment(`${saved.id}/rounds/${shown + 1}`, 'replace')), [place, saved.id, shown]);

  return (
    <>
      {rounds.length > 0 && (
        <nav className={styles.rounds} aria-label={t('desk.tab.rounds')}>
          {rounds.map((round, index) => (
            <button key={index} type="button" aria-current={index === shown} onClick={() => go('rounds', index + 1)}>
              {say(roundLabel(round, index))}
              {missingIn(round).length === 0 && (
                <>
                  <Icon name="check" /> <span className="unseen">{t('desk.round.is-complete')}</span>
                </>
              )}
            </button>
          ))}
          <button type="button" aria-current={shown === rounds.length} onClick={() => go('rounds', rounds.length + 1)}>
            {t('desk.round.next', { needs: stage.needs })}
          </button>
        </nav>
      )}
      {shown < rounds.length ? <RoundView key={shown} index={shown} /> : <NextStep stage={stage} />}
    </>
  );
}
