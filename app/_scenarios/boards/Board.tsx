import type { FunctionComponent, ReactNode } from 'react';
import { onDemand } from '@/app/_ui/layout/on-demand';
import type { KindName } from '@/lib/scenarios';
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

const BOARDS: { [Name in KindName]: FunctionComponent<BoardProps<Name>> } = {
  FindCard: CardsBoard,
  ClaimCards: CardsBoard,
  WhoGetsNewCards: CardsBoard,
  RankCards: CardsBoard,
  WhichCardWins: TrickBoard,
  PlayACard: PositionBoard,
  ShouldYouRaise: PositionBoard,
  HoldOrGo: PositionBoard,
  MayYouRaise: PositionBoard,
  StillOut: PositionBoard,
  TwoScores: PositionBoard,
  WhatDoYouCount: PositionBoard,
  WhatToAnnounce: AnnounceBoard,
  ReadSigns: SignsBoard,
  GiveSigns: SignsBoard,
  UseSigns: SignsBoard,
  Deduce: DeduceBoard,
  WhoseTurn: TurnBoard,
  WhatAPenaltyCosts: PenaltyBoard,
  WhoHasTheEvening: EveningBoard,
  IsGespannt: GespanntBoard,
  WhatIsWritten: WrittenBoard,
};

export function Board(props: BoardProps<KindName>): ReactNode {
  const OfKind = BOARDS[props.task.kind] as FunctionComponent<BoardProps<KindName>>;
  return <OfKind {...props} />;
}
