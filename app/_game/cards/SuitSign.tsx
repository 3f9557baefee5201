import type { ReactNode } from 'react';
import { pictureOf } from '@/app/_platform/browser/paths';
import type { Suit } from '@/lib/engine';

/** Decoration: the suit's name always stands beside it. */
export const SuitSign = ({ suit, size = 20 }: { suit: Suit; size?: number }): ReactNode => (
  <img src={pictureOf(suit)} alt="" width={size} height={size} />
);
