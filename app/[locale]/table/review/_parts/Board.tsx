import type { ReactNode } from 'react';
import { PlayingCard } from '@/app/_game/cards/PlayingCard';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { AnnouncementFacts, Facts, StakeFacts } from '@/app/_game/table/Facts';
import { Felt } from '@/app/_game/table/Felt';
import { OpenHands } from '@/app/_game/table/OpenGame';
import styles from '@/app/_game/table/OpenGame.module.css';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { SEATS, VORHAND, emptyTable, roundViewOf, seatAfter, teamOf, type Round, type Seat } from '@/lib/engine';
import { narrate } from '@/lib/play/review/narration';
import type { Replay } from '@/lib/play/review/replay';

/** The four hands before the announcement gives them an order. */
function DealtHands({ round, viewer }: { round: Round; viewer: Seat }): ReactNode {
  const { t } = useSpeaker();
  const { rules, hands } = round.opening;
  return (
    <Felt>
      <Facts>
        <AnnouncementFacts schlag={roundViewOf(round, VORHAND).schlag} />
        <StakeFacts table={emptyTable(rules, round.score)} we={teamOf(viewer)} />
      </Facts>
      {SEATS.map((place) => {
        const name = t('table.place-exact', { place });
        return (
          <div key={place} className={styles.hand} role="group" aria-label={name}>
            <span className={styles.name}>{name}</span>
            <span className={styles.gap} />
            {hands[seatAfter(viewer, place)].map((card) => (
              <PlayingCard key={card} card={card} bare />
            ))}
          </div>
        );
      })}
    </Felt>
  );
}

/** The moment after the cut, when there are cards to see. */
export const FIRST_MOMENT = 1;

interface Props {
  replay: Replay;
  moment: number;
  onMoment: (moment: number) => void;
}

export function Board({ replay, moment, onMoment }: Props): ReactNode {
  const { t, say } = useSpeaker();
  const { moments, seat, steps } = replay;
  const round = moments[moment];
  return (
    <div className={styles.game}>
      {round.game ? <OpenHands game={round.game} viewer={seat} /> : <DealtHands round={round} viewer={seat} />}
      <ButtonRow className={styles.steps}>
        <Button
          data-repeats
          aria-disabled={moment === FIRST_MOMENT}
          aria-label={t('review.step-back')}
          onClick={() => onMoment(Math.max(moment - 1, FIRST_MOMENT))}
        >
          <Icon name="back" />
        </Button>
        <p role="status" data-narration>
          {say(narrate(replay, moment))}
        </p>
        <Button
          data-repeats
          aria-disabled={moment === steps.length}
          aria-label={t('review.step-on')}
          onClick={() => onMoment(Math.min(moment + 1, steps.length))}
        >
          <Icon name="next" />
        </Button>
      </ButtonRow>
    </div>
  );
}
