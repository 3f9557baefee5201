// Three players: the Vorhand plays alone against the other two, and everyone keeps a score of their own.
import { winsPartie } from './gespannt';
import { dealPasses, type Chair, type Penalty } from './partie';
import { refuse } from '../basics/refusal';
import type { Rules } from '../basics/rules';
import { seatAfter, seatsAt } from '../basics/seats';

const THREE = { players: 3 } as const;

/** `side` won, together with `also` if the two beat the Vorhand. */
export type LineOfThree =
  { kind: 'game'; side: Chair; also?: Chair; points: number } | ({ kind: 'penalty'; offender: Chair } & Penalty);

export interface PartieOfThree {
  rules: Rules;
  /** By chair. */
  score: readonly number[];
  dealer: Chair;
  entries: readonly LineOfThree[];
  /** Two can reach the target with the same game. */
  winners: readonly Chair[];
}

const othersOf = (chair: Chair): Chair[] => seatsAt(THREE).filter((other) => other !== chair);

/** The Vorhand, and the two who pool their tricks. */
export function sidesOfThree(dealer: Chair): [Chair[], Chair[]] {
  const vorhand = seatAfter(dealer, 1, THREE);
  return [[vorhand], othersOf(vorhand)];
}

export const writersOf = ({ side, also }: { side: Chair; also?: Chair }): Chair[] =>
  also === undefined ? [side] : [side, also];

export const startPartieOfThree = (rules: Rules, dealer: Chair): PartieOfThree => ({
  rules,
  score: [0, 0, 0],
  dealer,
  entries: [],
  winners: [],
});

function changeBy(line: LineOfThree, chair: Chair): number {
  if (line.kind === 'game') return writersOf(line).includes(chair) ? line.points : 0;
  if (line.mode === 'credit') return chair === line.offender ? 0 : line.points;
  return chair === line.offender ? -line.points : 0;
}

/** Each winner writes the whole value. */
export function writeForThree(partie: PartieOfThree, line: LineOfThree): PartieOfThree {
  if (partie.winners.length > 0) refuse({ code: 'partie-over' });
  const score = seatsAt(THREE).map((chair) => Math.max(0, partie.score[chair] + changeBy(line, chair)));
  return {
    ...partie,
    score,
    dealer: dealPasses(line) ? seatAfter(partie.dealer, 1, THREE) : partie.dealer,
    entries: [...partie.entries, line],
    winners: seatsAt(THREE).filter((chair) => winsPartie(partie.rules, score[chair])),
  };
}

/** The Partien won, by chair. */
export const tallyOfThree = (played: readonly PartieOfThree[]): number[] =>
  seatsAt(THREE).map((chair) => played.filter(({ winners }) => winners.includes(chair)).length);
