import { useState, type ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { SelectField } from '@/app/_ui/controls/Fields';
import { Dialog } from '@/app/_ui/layout/Dialog';
import { swapPairs, swappableIn } from '@/lib/tournament/course';
import { seatsIn } from '@/lib/tournament/tournament';
import { pairLabels, useActing, useDesk } from '../desk';
import { Refusal } from '../Refusal';

interface Props {
  index: number;
  onClose: () => void;
}

export function SwapDialog({ index, onClose }: Props): ReactNode {
  const { t } = useSpeaker();
  const [{ tournament }, { act, refusal }] = [useDesk(), useActing()];
  const [numbers, labelOf] = [swappableIn(tournament, index), pairLabels(tournament)];
  const [chosen, setChosen] = useState({ first: '', second: '' });
  const round = tournament.rounds[index];
  const seats = new Map(seatsIn(round).map(({ number, table }) => [number, t('desk.table', { number: table + 1 })]));
  const seatOf = (number: number): string =>
    seats.get(number) ??
    (round.byes.includes(number) ? t('desk.screen.no-table', { why: 'bye' }) : t('desk.round.no-table'));
  return (
    <Dialog title={t('desk.round.swap')} onClose={onClose} decisive>
      {(['first', 'second'] as const).map((which) => (
        <SelectField
          key={which}
          label={t(`desk.round.swap-${which}`)}
          value={chosen[which]}
          onChange={(text) => setChosen({ ...chosen, [which]: text })}
        >
          <option value="">{t('desk.round.swap-choose')}</option>
          {numbers.map((number) => (
            <option key={number} value={number}>
              {labelOf(number)} ({seatOf(number)})
            </option>
          ))}
        </SelectField>
      ))}
      <Refusal of={refusal} />
      <ButtonRow>
        <Button
          look="primary"
          disabled={!chosen.first || !chosen.second}
          onClick={() =>
            act((now) => swapPairs(now, index, [Number(chosen.first), Number(chosen.second)])) || onClose()
          }
        >
          {t('desk.round.swap-do')}
        </Button>
        <Button onClick={onClose}>{t('desk.cancel')}</Button>
      </ButtonRow>
    </Dialog>
  );
}

export function DiscardDialog({ index, onClose }: Props): ReactNode {
  const { t } = useSpeaker();
  const [{ tournament }, { act }] = [useDesk(), useActing()];
  const results = tournament.rounds[index].tables.filter(({ result }) => result).length;
  return (
    <Dialog title={t('desk.round.discard')} onClose={onClose} decisive>
      <p>{t('desk.round.discard-text', { results })}</p>
      <ButtonRow>
        <Button onClick={onClose}>{t('desk.cancel')}</Button>
        <Button look="primary" onClick={() => act(() => ({ did: 'take-back' }))}>
          {t('desk.round.discard')}
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
