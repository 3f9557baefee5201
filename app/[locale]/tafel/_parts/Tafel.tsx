'use client';

import type { ReactNode } from 'react';
import { useRules } from '@/app/_platform/rules/useRules';
import { Button, ButtonLink, ButtonRow } from '@/app/_ui/controls/Button';
import { Fold } from '@/app/_ui/controls/Fold';
import { Icon } from '@/app/_ui/Icon';
import { Note } from '@/app/_ui/layout/Page';
import { pathOf } from '@/app/_platform/browser/paths';
import { ShareButton } from '@/app/_ui/controls/ShareButton';
import { Stepper } from '@/app/_ui/controls/Stepper';
import { KeepNotice } from '@/app/_shell/notices/KeepNotice';
import { useIsLive } from '@/app/_platform/storage/useStored';
import { Seated, useSpeaker } from '@/app/_platform/language/WordsProvider';
import { gameValues, openingStake, type Score } from '@/lib/engine';
import { sameRules } from '@/lib/house/settings/presets';
import { atNextPartie, lastAction, resumed, undone, valued, withNewEvening, written } from '@/lib/play/tafel/actions';
import {
  MOST_POINTS,
  currentPartie,
  gameWonBy,
  isBlank,
  isOfThree,
  isRunning,
  seatingOf,
  sidesOf,
  withLine,
  type TafelLine,
} from '@/lib/play/tafel/evening';
import { Log } from './Log';
import { columnNames, penaltyReceipt, resultText, together } from './names';
import { NewEvening } from './NewEvening';
import { PastEvenings } from './PastEvenings';
import { Penalties } from './Penalties';
import { Seating } from './Seating';
import { Standing } from './Standing';
import styles from './Tafel.module.css';
import { useTafel, type Act } from './useTafel';
import { useWakeLock } from '@/app/_platform/browser/useWakeLock';

export function Tafel(): ReactNode {
  const tafel = useTafel();
  return (
    <Seated at={seatingOf(tafel.state.evening)}>
      <SeatedTafel {...tafel} />
    </Seated>
  );
}

function SeatedTafel({ state, act, edit }: ReturnType<typeof useTafel>): ReactNode {
  const speaker = useSpeaker();
  const { t, locale } = speaker;
  const [isLive, activeRules] = [useIsLive(), useRules()];
  useWakeLock();

  const { evening, past, recent } = state;
  const partie = currentPartie(evening);
  const names = columnNames(speaker, evening);
  const last = lastAction(state);
  // Among three, the players settle what the score does to a game.
  const score: Score = isOfThree(partie) ? [0, 0] : partie.score;
  const values = isRunning(partie) ? gameValues(openingStake(partie.rules, score), MOST_POINTS) : null;
  const value = values ? Math.max(values.least, Math.min(values.most, recent.raisedTo ?? values.usual)) : 0;

  function write(line: TafelLine): void {
    act((each, now) => written(each, line, now));
    // A penalty is entered far below the slate, and its fold goes when the Partie ends.
    if (!isRunning(currentPartie(withLine(evening, line)))) window.scrollTo(0, 0);
  }

  const changeEvening: Act = (change) => {
    act(change);
    window.scrollTo(0, 0);
  };

  return (
    <div className={styles.tafel} style={{ visibility: isLive ? undefined : 'hidden' }}>
      <Standing evening={evening} />
      <div className={styles.thumb}>
        {values ? (
          <>
            {values.least < values.most && (
              <Stepper
                label={t('tafel.value')}
                value={value}
                least={values.least}
                most={values.most}
                onChange={(next) => act((each) => valued(each, next))}
              />
            )}
            <div className={styles.pair}>
              {sidesOf(partie).map((side, index) => (
                <Button
                  key={index}
                  look="primary"
                  className={styles.write}
                  onClick={() => write(gameWonBy(side, value))}
                >
                  <span>{together(names, side)}</span> <b>+{value}</b>
                </Button>
              ))}
            </div>
          </>
        ) : (
          <Button look="primary" className={styles.write} onClick={() => act(atNextPartie)}>
            {t('tafel.next-partie')}
          </Button>
        )}
      </div>
      <ButtonRow className={styles.tools}>
        <Button look="quiet" disabled={!last} onClick={() => act(undone)}>
          <Icon name="retry" />
          <span className={styles.undo}>
            {t('tafel.undo')} {last && <small>{t(`tafel.action.${last}`)}</small>}
          </span>
        </Button>
        <ButtonLink look="quiet" href={pathOf(locale, 'referee')}>
          {t('shell.nav.referee')}
        </ButtonLink>
      </ButtonRow>
      {evening.partien.flat().some(({ kind }) => kind === 'game') && <KeepNotice />}
      <div>
        {values && (
          <Fold summary={t('tafel.penalty')}>
            <Penalties
              ruleSet={evening.ruleSet}
              names={names}
              value={value}
              write={write}
              receipt={last === 'penalty' ? penaltyReceipt(speaker, evening) : null}
            />
          </Fold>
        )}
        <Fold summary={t('tafel.seating')}>
          <Seating evening={evening} edit={edit} act={act} />
        </Fold>
        <Fold summary={t('tafel.log')}>
          <Log evening={evening} edit={edit} />
        </Fold>
        <Fold summary={t('tafel.past')}>
          <PastEvenings past={past} resume={(chosen) => changeEvening((each) => resumed(each, chosen))} />
        </Fold>
      </div>
      {!sameRules(evening.ruleSet.rules, activeRules) && (
        <Note>
          {t('tafel.other-rules')} {evening.ruleSet.name || t(`shell.preset.${evening.ruleSet.base}`)}
        </Note>
      )}
      {!isBlank(evening) && (
        <ButtonRow>
          <ShareButton text={() => resultText(speaker, evening)}>{t('tafel.share')}</ShareButton>
          <NewEvening partie={partie} start={() => changeEvening(withNewEvening)} />
        </ButtonRow>
      )}
    </div>
  );
}
