import type { ReactNode } from 'react';
import { DeckPicker } from '@/app/_game/cards/DeckPicker';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Choice } from '@/app/_ui/controls/Choice';
import { Icon } from '@/app/_ui/Icon';
import { Note } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { spokenAnswerLine } from '@/lib/language';
import {
  lastSpoken,
  lacksWinner,
  publicTableOf,
  withMove,
  withoutLastMove,
} from '@/lib/play/analysis/entered-position';
import {
  SEATS,
  callMove,
  callOf,
  cardsIn,
  isAsked,
  isCallMove,
  placeOf,
  seatAfter,
  seatOnTurn,
  seatsAt,
  whyTableForbidsJump,
  type Call,
  type Position,
  type Seat,
  type Table,
} from '@/lib/engine';
import { TalkEntry } from './TalkEntry';
import styles from './Analysis.module.css';

interface Props {
  position: Position;
  onChange: (position: Position) => void;
}

/** Any seat may be named; the engine says so if it could not have made the call. */
function Calls({ position, table, onChange }: Props & { table: Table }): ReactNode {
  const { t } = useSpeaker();
  const { stake } = table;
  const seats = seatsAt(stake.rules)
    .map((place) => seatAfter(position.seat, place, stake.rules))
    .filter((seat) => !stake.offer || isAsked(table, seat));
  const jumpers = seats.filter((seat) => !whyTableForbidsJump(table, seat));
  // A challenge ends the game with a card that the entry does not hold, so it is advised on but not entered.
  const calls: Exclude<Call, 'challenge'>[] = stake.offer
    ? ['hold', 'go']
    : jumpers.length > 0
      ? ['raise', 'jump']
      : ['raise'];
  return calls.map((call) => (
    <div key={call} role="group" aria-label={t(`analysis.who.${call}`)}>
      <p className="label">{t(`analysis.who.${call}`)}</p>
      <div className={styles.callers}>
        {(call === 'jump' ? jumpers : seats).map((seat) => (
          <Button key={seat} onClick={() => onChange(withMove(position, callMove(seat, call)))}>
            {t('table.place-exact', { place: placeOf(seat, position.seat) })}
          </Button>
        ))}
      </div>
    </div>
  ));
}

function NextMove({ position, onChange }: Props): ReactNode {
  const { t } = useSpeaker();
  const { rules, seat, hand, history, winners = [] } = position;
  if (lacksWinner(position)) {
    const choose = (place: Seat): void => onChange({ ...position, winners: [...winners, seatAfter(seat, place)] });
    return (
      <Choice
        legend={t('analysis.lacks.winner')}
        options={SEATS}
        value={undefined}
        labelOf={(place) => t('table.place-exact', { place })}
        onChange={choose}
      />
    );
  }
  const table = publicTableOf(position);
  if (!table || table.stake.result) return null;
  const place = placeOf(seatOnTurn(table), seat);
  return (
    <>
      {!table.stake.offer && place === 0 && <Note>{t('analysis.your-turn')}</Note>}
      {!table.stake.offer && place !== 0 && (
        <div>
          <p className="label">{t('analysis.next-card', { place })}</p>
          <DeckPicker
            deck={rules.deck}
            label={t('analysis.next-card', { place })}
            taken={[...hand, ...cardsIn(history)]}
            onPick={(card) => onChange(withMove(position, card))}
          />
        </div>
      )}
      <Calls position={position} table={table} onChange={onChange} />
      <TalkEntry position={position} table={table} onChange={onChange} />
    </>
  );
}

/** Enters what happened since the announcement, move by move. */
export function Moves({ position, onChange }: Props): ReactNode {
  const { t, say, name } = useSpeaker();
  const [spoken, move] = [lastSpoken(position), position.history.at(-1)];
  const moveName = move && (isCallMove(move) ? t('analysis.call', { call: callOf(move) }) : name(move));
  const last = spoken ? say(spokenAnswerLine(spoken.answer)) : moveName;
  return (
    <div className={styles.stack}>
      <NextMove position={position} onChange={onChange} />
      {last && (
        <ButtonRow>
          <Button onClick={() => onChange(withoutLastMove(position))}>
            <Icon name="back" /> {t('analysis.undo', { move: last })}
          </Button>
        </ButtonRow>
      )}
    </div>
  );
}
