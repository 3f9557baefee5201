import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { pairLabels, useActing, useDesk } from '../desk';

interface Props {
  among: number[];
  /** Where it has been entered before. */
  winner?: number;
  place?: string;
}

export function PlayoffButtons({ among, winner: entered, place }: Props): ReactNode {
  const { t } = useSpeaker();
  const [labelOf, { act }] = [pairLabels(useDesk().tournament), useActing()];
  return (
    <fieldset>
      <legend className="label">
        {place && `${place}: `}
        {t('desk.playoff.who')}
      </legend>
      <ButtonRow>
        {among.map((winner) => (
          <Button
            key={winner}
            aria-pressed={entered ? winner === entered : undefined}
            onClick={() => winner === entered || act(() => ({ did: 'playoff', playoff: { winner, among } }))}
          >
            {winner === entered && <Icon name="check" />} {labelOf(winner)}
          </Button>
        ))}
      </ButtonRow>
    </fieldset>
  );
}
