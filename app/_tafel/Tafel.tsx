'use client';

import { useState, type ReactNode } from 'react';
import { useRules } from '@/app/_rules/useRules';
import { Button, ButtonLink, ButtonRow } from '@/app/_shell/Button';
import { Fold } from '@/app/_shell/Fold';
import { Icon } from '@/app/_shell/Icon';
import { Note } from '@/app/_shell/Page';
import { pathOf } from '@/app/_shell/paths';
import { ShareButton } from '@/app/_shell/ShareButton';
import { Stepper } from '@/app/_shell/Stepper';
import { useIsLive } from '@/app/_storage/useStored';
import { useSpeaker } from '@/app/_words/WordsProvider';
import { BASE_VALUE, TEAMS, openingStake } from '@/lib/engine';
import { sameRules } from '@/lib/house/presets';
import {
  currentPartie,
  isBlank,
  undone,
  withLine,
  withNextPartie,
  type Evening,
  type TafelLine,
} from '@/lib/tafel/evening';
import { Log, MOST_POINTS } from './Log';
import { resultText, teamNames } from './names';
import { Penalties } from './Penalties';
import { Seating } from './Seating';
import { Standing } from './Standing';
import styles from './Tafel.module.css';
import { useEvening } from './useEvening';
import { useSingleTap } from './useSingleTap';
import { useWakeLock } from './useWakeLock';

function PastEvenings({ past }: { past: readonly Evening[] }): ReactNode {
  const speaker = useSpeaker();
  if (past.length === 0) return <Note>{speaker.t('tafel.past-empty')}</Note>;
  return past.map((evening) => (
    <div key={`${evening.startedAt} ${evening.updatedAt}`} className={styles.past}>
      <p>{resultText(speaker, evening)}</p>
      <ShareButton text={() => resultText(speaker, evening)}>{speaker.t('tafel.share')}</ShareButton>
    </div>
  ));
}

export function Tafel(): ReactNode {
  const speaker = useSpeaker();
  const { t, locale } = speaker;
  const { evening, past, change, startAnother } = useEvening();
  const [isLive, activeRules] = [useIsLive(), useRules()];
  const [raisedTo, setRaisedTo] = useState<number | null>(null);
  const once = useSingleTap();
  useWakeLock();

  const { rules, score, winner } = currentPartie(evening);
  const names = teamNames(speaker, evening);
  const opening = winner === null ? openingStake(rules, score) : null;
  const value = raisedTo ?? opening?.offer?.value ?? opening?.value ?? BASE_VALUE;

  const step = (next: (evening: Evening) => Evening): void =>
    once(() => {
      change(next);
      setRaisedTo(null);
    });
  const write = (line: TafelLine): void => step((now) => withLine(now, line));

  return (
    <div className={styles.tafel} style={{ visibility: isLive ? undefined : 'hidden' }}>
      <Standing evening={evening} />
      <div className={styles.thumb}>
        {opening ? (
          <>
            <Stepper
              label={t('tafel.value')}
              value={value}
              least={BASE_VALUE}
              most={MOST_POINTS}
              onChange={setRaisedTo}
            />
            <div className={styles.pair}>
              {TEAMS.map((side) => (
                <Button
                  key={side}
                  look="primary"
                  className={styles.write}
                  onClick={() => write({ kind: 'game', side, points: value })}
                >
                  <span>{names[side]}</span> <b>+{value}</b>
                </Button>
              ))}
            </div>
          </>
        ) : (
          <Button look="primary" className={styles.write} onClick={() => step(withNextPartie)}>
            {t('tafel.next-partie')}
          </Button>
        )}
      </div>
      <ButtonRow className={styles.tools}>
        <Button look="quiet" disabled={isBlank(evening)} onClick={() => step(undone)}>
          <Icon name="retry" /> {t('tafel.undo')}
        </Button>
        <ButtonLink look="quiet" href={pathOf(locale, 'referee')}>
          {t('shell.nav.referee')}
        </ButtonLink>
      </ButtonRow>
      <div>
        {opening && (
          <Fold summary={t('tafel.penalty')}>
            <Penalties ruleSet={evening.ruleSet} names={names} value={value} write={write} />
          </Fold>
        )}
        <Fold summary={t('tafel.seating')}>
          <Seating evening={evening} change={change} />
        </Fold>
        <Fold summary={t('tafel.log')}>
          <Log evening={evening} change={change} />
        </Fold>
        <Fold summary={t('tafel.past')}>
          <PastEvenings past={past} />
        </Fold>
      </div>
      {!sameRules(rules, activeRules) && (
        <Note>
          {t('tafel.other-rules')} {evening.ruleSet.name || t(`shell.preset.${evening.ruleSet.base}`)}
        </Note>
      )}
      {!isBlank(evening) && (
        <ButtonRow>
          <ShareButton text={() => resultText(speaker, evening)}>{t('tafel.share')}</ShareButton>
          <Button onClick={startAnother}>{t('tafel.new-evening')}</Button>
        </ButtonRow>
      )}
    </div>
  );
}
