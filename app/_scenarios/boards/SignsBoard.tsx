import type { ReactNode } from 'react';
import { SignFigure } from '@/app/_game/signs/SignFigure';
import { Facts } from '@/app/_game/table/Facts';
import { Felt } from '@/app/_game/table/Felt';
import { Hand } from '@/app/_game/table/GameTable';
import { rankingOf } from '@/lib/engine';
import { signsOfHand, signsPicked } from '@/lib/scenarios/kinds/signs/read-or-give-signs';
import { decisionOf, signsShown } from '@/lib/scenarios/kinds/signs/use-signs';
import { cardLook, type BoardProps } from './board-state';
import { PositionBoard } from './PositionBoard';

function HandSignalled({ task, ...state }: BoardProps<'ReadSigns' | 'GiveSigns'>): ReactNode {
  const { rules, cards } = task;
  const ranking = rankingOf(rules, task);
  const own = task.kind === 'GiveSigns';
  const signs = own ? signsPicked(task, state.answer) : signsOfHand(task);
  return (
    <Felt>
      <Facts announced={task} />
      <SignFigure signs={signs} own={own} explained={state.revealed} small={own} />
      {own && <Hand cards={cards} lookOf={(card) => cardLook(state, ranking, card)} />}
    </Felt>
  );
}

/** The table is not told the signs, since it would name them. */
function SignsAtTable({ task, ...state }: BoardProps<'UseSigns'>): ReactNode {
  const decision = { ...decisionOf(task), position: { ...task.position, signs: undefined } };
  return (
    <div style={{ display: 'grid', gap: 6 }}>
      <Felt>
        <SignFigure signs={signsShown(task)} explained={state.revealed} small />
      </Felt>
      <PositionBoard task={decision} {...state} />
    </div>
  );
}

export function SignsBoard({ task, ...state }: BoardProps<'ReadSigns' | 'GiveSigns' | 'UseSigns'>): ReactNode {
  return task.kind === 'UseSigns' ? <SignsAtTable task={task} {...state} /> : <HandSignalled task={task} {...state} />;
}
