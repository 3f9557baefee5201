import type { ReactNode } from 'react';
import { DeckPicker } from '@/app/_cards/DeckPicker';
import { AnnouncementPicker } from '@/app/_rules/AnnouncementPicker';
import { Button } from '@/app/_shell/Button';
import { Choice, Switch } from '@/app/_shell/Choice';
import { Fold } from '@/app/_shell/Fold';
import { Note } from '@/app/_shell/Page';
import { Stepper } from '@/app/_shell/Stepper';
import { useSpeaker } from '@/app/_words/WordsProvider';
import type { Basis } from '@/lib/analysis/basis';
import type { Entry } from '@/lib/analysis/entry';
import { OPPONENTS } from '@/lib/coach/types';
import { SEATS, addTo, cardsIn, knowsAnnouncement, otherTeam, teamOf, type Position } from '@/lib/engine';
import styles from './Analysis.module.css';
import { KnownCards, PartnerSigns, toggled } from './Knowledge';

interface Props {
  entry: Entry;
  /** As chosen last, which the entry may not have taken over yet. */
  basis: Basis;
  onChange: (entry: Entry) => void;
  onBasis: (basis: Basis) => void;
}

/** Everything about a situation but its moves. */
export function Setup({ entry, basis, onChange, onBasis }: Props): ReactNode {
  const { t } = useSpeaker();
  const { position, opponent } = entry;
  const { rules, seat, hand, score, history } = position;
  const change = (part: Partial<Position>): void => onChange({ ...entry, position: { ...position, ...part } });

  return (
    <div className={styles.stack}>
      <Choice
        legend={t('analysis.seat')}
        options={SEATS}
        value={basis.seat}
        labelOf={(each) => t('analysis.seat-name', { seat: each })}
        onChange={(next) => onBasis({ ...basis, seat: next })}
      />
      <div>
        <p className={styles.label}>{t('analysis.hand', { count: hand.length })}</p>
        <DeckPicker
          deck={rules.deck}
          label={t('table.hand')}
          picked={hand}
          taken={cardsIn(history)}
          onPick={(card) => change({ hand: toggled(hand, card) })}
        />
      </div>
      {!knowsAnnouncement(rules, basis.seat) && <Note>{t('analysis.blind-note')}</Note>}
      <AnnouncementPicker rules={rules} value={basis} onChange={(part) => onBasis({ ...basis, ...part })} />
      {(basis.schlag || basis.trumpf) && (
        <Button
          look="quiet"
          className={styles.start}
          onClick={() => onBasis({ ...basis, schlag: undefined, trumpf: undefined })}
        >
          {t('analysis.clear-announcement')}
        </Button>
      )}
      {[teamOf(seat), otherTeam(teamOf(seat))].map((team, index) => (
        <Stepper
          key={index}
          label={t('analysis.points', { team: index })}
          value={score[team]}
          most={rules.target - 1}
          onChange={(points) => change({ score: addTo(score, team, points - score[team]) })}
        />
      ))}
      <Choice
        legend={t('analysis.opponent')}
        options={OPPONENTS}
        value={opponent}
        labelOf={(each) => t(`coach.opponent.${each}`)}
        onChange={(next) => onChange({ position, opponent: next })}
      />
      <Note>{t(`coach.opponent.${opponent}-sits`)}</Note>
      {rules.schlagwechsel && (
        <Switch checked={position.swapped ?? false} onChange={(swapped) => change({ swapped })}>
          {t('analysis.swapped')}
        </Switch>
      )}
      <div>
        <Fold summary={t('analysis.signs')}>
          <PartnerSigns position={position} onChange={change} />
        </Fold>
        <Fold summary={t('analysis.known')}>
          <KnownCards position={position} onChange={change} />
        </Fold>
      </div>
    </div>
  );
}
