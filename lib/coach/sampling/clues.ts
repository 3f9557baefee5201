import { SEATS } from '@/lib/engine';
import { CLUES, type Clue } from '../types';

/** Where one kind of clue from one seat stands in a list of them all. */
export const clueAt = (clue: Clue, seat: number): number => CLUES.indexOf(clue) * SEATS.length + seat;
export const CLUE_COUNT = CLUES.length * SEATS.length;
