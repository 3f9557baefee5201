import type { ReactNode } from 'react';
import { DeckPicker } from '@/app/_game/cards/DeckPicker';
import { AnnouncementPicker } from '@/app/_game/cards/AnnouncementPicker';
import { PlayersFold } from '@/app/_game/table/PlayersChoice';
import { Button } from '@/app/_ui/controls/Button';
import { Choice, Switch } from '@/app/_ui/controls/Choice';
import { Fold } from '@/app/_ui/controls/Fold';
import { Note } from '@/app/_ui/layout/Page';
import { Stepper } from '@/app/_ui/controls/Stepper';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { reseated, type Basis } from '@/lib/play/analysis/refit-moves';
import type { EnteredPosition } from '@/lib/play/analysis/entered-position';
import { OPPONENTS } from '@/lib/coach/types';
import {
  GAME_PLAYERS,
  addTo,
  cardsIn,
  hasPartners,
  highestScore,
  knowsAnnouncement,
  otherTeam,
  seatsAt,
  teamOf,
  type Position,
} from '@/lib/engine';
import styles from './Analysis.module.css';
import { KnownCards, PartnerSigns, toggled } from './SignsAndKnownCards';

interface Props {
  entry: EnteredPosition;
  /** As chosen last, which the entry may not have taken over yet. */
  basis: Basis;
  onChange: (entry: EnteredPosition, mode?: 'push') => void;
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
        options={seatsAt(rules)}
        value={basis.seat}
        labelOf={(each) => t('analysis.seat-name', { seat: each })}
        onChange={(next) => onBasis({ ...basis, seat: next })}
      />
      <div>
        <p className="label">{t('analysis.hand', { count: hand.length })}</p>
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
          most={highestScore(rules)}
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
        {hasPartners(rules) && (
          <Fold summary={t('analysis.signs')}>
            <PartnerSigns position={position} onChange={change} />
          </Fold>
        )}
        <Fold summary={t('analysis.known')}>
          <KnownCards key={rules.players} position={position} onChange={change} />
        </Fold>
        <PlayersFold
          options={GAME_PLAYERS}
          value={rules.players ?? 4}
          onChange={(players) => onChange({ ...entry, position: reseated(position, players) }, 'push')}
        />
      </div>
    </div>
  );
}
