import type { ReactNode } from 'react';
import { Facts } from '@/app/_game/table/Facts';
import { Felt } from '@/app/_game/table/Felt';
import { Hand, Remarks } from '@/app/_game/table/GameTable';
import { Strip, Strips } from '@/app/_game/table/Strips';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { VORHAND, emptyTable, rankingOf, teamOf, type Announcement } from '@/lib/engine';
import { cardLook, type BoardProps } from './board-state';

/** Only the hand counts yet. After the verdict it shows what the reader's announcement makes of it. */
export function AnnounceBoard({ task: { position, about }, ...state }: BoardProps<'WhatToAnnounce'>): ReactNode {
  const { t } = useSpeaker();
  const { rules, seat, hand, score, swapped } = position;
  const stock = position.known?.stock;
  const named: Partial<Announcement> = { schlag: position.schlag, ...(state.judged && { [about]: state.answer[0] }) };
  const { schlag, trumpf } = named;
  const ranking = schlag && trumpf ? rankingOf(rules, { schlag, trumpf }) : null;
  return (
    <Felt>
      <Facts announced={{ schlag, trumpf }} table={emptyTable(rules, score)} we={teamOf(seat)} />
      {stock && (
        <Strips>
          <Strip caption={t('table.known', { place: 'stock' })} cards={stock} />
        </Strips>
      )}
      <Hand cards={hand} lookOf={(card) => cardLook(state, ranking, card)} />
      <Remarks>{t('table.announcer', { vorhand: seat === VORHAND, swapped: swapped ?? false })}</Remarks>
    </Felt>
  );
}
