import type { ReactNode } from 'react';
import type { Task } from '@/lib/scenarios';
import { AnnounceBoard } from './AnnounceBoard';
import type { BoardProps } from './board-state';
import { CardsBoard } from './CardsBoard';
import { DeduceBoard } from './DeduceBoard';
import { PositionBoard } from './PositionBoard';
import { GespanntBoard, WrittenBoard } from './TafelBoard';
import { TrickBoard } from './TrickBoard';

export function Board({ task, ...state }: BoardProps<Task>): ReactNode {
  switch (task.kind) {
    case 'FindCard':
    case 'RankCards':
      return <CardsBoard task={task} {...state} />;
    case 'WhichCardWins':
      return <TrickBoard task={task} {...state} />;
    case 'PlayACard':
    case 'ShouldYouRaise':
    case 'HoldOrGo':
    case 'MayYouRaise':
    case 'TwoScores':
      return <PositionBoard task={task} {...state} />;
    case 'WhatToAnnounce':
      return <AnnounceBoard task={task} {...state} />;
    case 'Deduce':
      return <DeduceBoard task={task} {...state} />;
    case 'IsGespannt':
      return <GespanntBoard task={task} {...state} />;
    case 'WhatIsWritten':
      return <WrittenBoard task={task} {...state} />;
  }
}
