import type { ReactNode } from 'react';
import { onDemand } from '@/app/_ui/layout/on-demand';
import type { Task } from '@/lib/scenarios';
import { AnnounceBoard } from './AnnounceBoard';
import type { BoardProps } from './board-state';
import { CardsBoard } from './CardsBoard';
import { DeduceBoard } from './DeduceBoard';
import { EveningBoard } from './EveningBoard';
import { PositionBoard } from './PositionBoard';
import { GespanntBoard, PenaltyBoard, WrittenBoard } from './TafelBoard';
import { TrickBoard } from './TrickBoard';
import { TurnBoard } from './TurnBoard';

const SignsBoard = onDemand(async () => (await import('./SignsBoard')).SignsBoard);

export function Board({ task, ...state }: BoardProps<Task>): ReactNode {
  switch (task.kind) {
    case 'FindCard':
    case 'ClaimCards':
    case 'RankCards':
      return <CardsBoard task={task} {...state} />;
    case 'WhichCardWins':
      return <TrickBoard task={task} {...state} />;
    case 'PlayACard':
    case 'ShouldYouRaise':
    case 'HoldOrGo':
    case 'MayYouRaise':
    case 'StillOut':
    case 'TwoScores':
      return <PositionBoard task={task} {...state} />;
    case 'WhatToAnnounce':
      return <AnnounceBoard task={task} {...state} />;
    case 'ReadSigns':
    case 'GiveSigns':
    case 'UseSigns':
      return <SignsBoard task={task} {...state} />;
    case 'Deduce':
      return <DeduceBoard task={task} {...state} />;
    case 'WhoseTurn':
      return <TurnBoard task={task} {...state} />;
    case 'WhatAPenaltyCosts':
      return <PenaltyBoard task={task} {...state} />;
    case 'WhoHasTheEvening':
      return <EveningBoard task={task} {...state} />;
    case 'IsGespannt':
      return <GespanntBoard task={task} {...state} />;
    case 'WhatIsWritten':
      return <WrittenBoard task={task} {...state} />;
  }
}
