import type { ReactNode } from 'react';
import { Facts } from '@/app/_game/table/Facts';
import { Felt } from '@/app/_game/table/Felt';
import { AllHands, OpenHands, Steps } from '@/app/_game/table/OpenGame';
import styles from '@/app/_game/table/OpenGame.module.css';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { announcersOf, emptyTable, roundViewOf, teamOf, type Round, type Seat } from '@/lib/engine';
import { narrate } from '@/lib/play/review/narration';
import type { Replay } from '@/lib/play/review/replay';

/** The hands before the announcement gives them an order. */
function DealtHands({ round, viewer }: { round: Round; viewer: Seat }): ReactNode {
  const { rules, hands } = round.opening;
  return (
    <Felt>
      <Facts
        announced={roundViewOf(round, announcersOf(round.opening.swapped, rules).schlag)}
        table={emptyTable(rules, round.score)}
        we={teamOf(viewer)}
      />
      <AllHands seating={rules} viewer={viewer} heldBy={(seat) => hands[seat]} />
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

export function ReplayBoard({ replay, moment, onMoment }: Props): ReactNode {
  const { say } = useSpeaker();
  const { moments, seat, steps } = replay;
  const round = moments[moment];
  return (
    <div className={styles.game}>
      {round.game ? <OpenHands game={round.game} viewer={seat} /> : <DealtHands round={round} viewer={seat} />}
      <Steps words="review" step={moment} first={FIRST_MOMENT} last={steps.length} onStep={onMoment}>
        <p role="status" data-narration>
          {say(narrate(replay, moment))}
        </p>
      </Steps>
    </div>
  );
}
