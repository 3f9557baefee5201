import type { ReactNode } from 'react';
import { random } from '@/app/_platform/browser/surroundings';
import { SuitSign } from '@/app/_game/cards/SuitSign';
import { Button } from '@/app/_ui/controls/Button';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import {
  afterHolding,
  callMove,
  isSuit,
  legalCalls,
  mayShowMaschine,
  openingSteps,
  pick,
  raisedValue,
  seatToOpen,
  type OpeningStep,
  type Step,
} from '@/lib/engine';
import type { GameInPartie } from '@/lib/play/practice/record';
import type { Speaker } from '@/lib/language';
import { Answers, Questions } from './Talk';
import styles from './Table.module.css';

interface Props {
  game: GameInPartie;
  onStep: (step: Step) => void;
}

function labelOf({ t, name }: Speaker, step: OpeningStep): ReactNode {
  if (step === 'pass' || step === 'agree' || step === 'decline' || step === 'keep' || step === 'leave')
    return t(`practice.do.${step}`);
  const [verb, value] = step.split(':');
  if (verb === 'ask') return t('practice.do.ask', { what: value });
  if (verb === 'cut') return t('practice.do.cut');
  if (verb === 'trumpf' && isSuit(value))
    return (
      <>
        <SuitSign suit={value} size={18} /> {name(value)}
      </>
    );
  return /\d/.test(value) ? value : name(value);
}

function OpeningChoices({
  game: {
    round: { opening },
    seat,
  },
  onStep,
}: Props): ReactNode {
  const speaker = useSpeaker();
  if (seatToOpen(opening) !== seat) return null;
  // A card is shown by tapping it in the hand, and the place of the cut is left to chance.
  const steps = openingSteps(opening).filter((step) => !step.startsWith('show:'));
  const [requests, others] = [
    steps.filter((step) => step.startsWith('ask:')),
    steps.filter((step) => !step.startsWith('ask:')),
  ];
  const offered =
    opening.stage === 'cut'
      ? steps.slice(0, 1)
      : [...(opening.stage === 'schlag' ? others.toReversed() : others), ...requests];
  return offered.map((step) => (
    <Button
      key={step}
      className={styles.choice}
      data-step={step}
      onClick={() => onStep(opening.stage === 'cut' ? pick(steps, random) : step)}
    >
      {labelOf(speaker, step)}
    </Button>
  ));
}

/** What the player can do now, other than play a card. */
export function Choices(props: Props): ReactNode {
  const { t } = useSpeaker();
  const {
    game: { round, seat },
    onStep,
  } = props;
  if (!round.game) return <OpeningChoices {...props} />;
  if (round.asked) return <Answers {...props} />;
  const calls = legalCalls(round.game, seat);
  const maschine = mayShowMaschine(round, seat) && (
    <Button look="primary" className={styles.choice} data-step="maschine" onClick={() => onStep(`${seat}:maschine`)}>
      {t('practice.do.maschine')}
    </Button>
  );
  if (calls.includes('hold')) {
    return (
      <>
        {maschine}
        <div className={styles.pair} data-count={calls.length}>
          {calls.map((call) => (
            <Button key={call} data-step={call} onClick={() => onStep(callMove(seat, call))}>
              {t(`coach.action.${call}`)}
            </Button>
          ))}
        </div>
        <Questions {...props} />
      </>
    );
  }
  // A raise that is not allowed can be tried all the same, and the rule is named.
  const isAllowed = calls.includes('raise');
  return (
    <>
      {maschine}
      <Button
        look={isAllowed ? 'plain' : 'quiet'}
        className={styles.choice}
        data-step="raise"
        data-allowed={isAllowed}
        onClick={() => onStep(callMove(seat, 'raise'))}
      >
        {t('coach.action.raise', { next: raisedValue(afterHolding(round.game.table.stake)) })}
      </Button>
      {calls.includes('jump') && (
        <Button className={styles.choice} data-step="jump" onClick={() => onStep(callMove(seat, 'jump'))}>
          {t('coach.action.jump')}
        </Button>
      )}
      <Questions {...props} />
    </>
  );
}
