import { hasPartners, type Seating } from '@/lib/engine';

/** Fitted numbers as they are shipped: for each set, a JSON list of whole multiples of `step`, deflated and in base64. */
export interface StoredWeights {
  step: number;
  sets: Record<string, string | undefined>;
}

export type WeightTable = 'policy' | 'estimate' | 'bidding';

type Tables = Record<WeightTable, StoredWeights> & {
  endings: Record<'free' | 'duty', { shape: number[]; written: number[][] }[]>;
};

let tables: Tables | undefined;

/** Await this before asking the coach. The tables for four are always there; those for two arrive only when needed. */
export async function loadTablesFor(seating: Seating): Promise<void> {
  if (!hasPartners(seating)) tables ??= await import('@/content/coach/two');
}

export function tablesForTwo(): Tables {
  if (!tables) throw new Error('The tables for two players are not loaded: await loadTablesFor first');
  return tables;
}
