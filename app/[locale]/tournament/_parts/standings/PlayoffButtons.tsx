import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { pairLabels, useActing, useDesk } from '../desk';

export function PlayoffButtons({ among, place }: { among: number[]; place?: string }): ReactNode {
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
          <Button key={winner} onClick={() => act(() => ({ did: 'playoff', playoff: { winner, among } }))}>
            {labelOf(winner)}
          </Button>
        ))}
      </ButtonRow>
    </fieldset>
  );
}
