import { describe, expect, it } from 'vitest';
import { tallyEvening } from '@/lib/engine';
import { PRESET_SETS } from '@/lib/house/rule-set';
import {
  TAFEL,
  corrected,
  currentPartie,
  newEvening,
  partienOf,
  withAddedLine,
  withLine,
  withNextPartie,
} from '@/lib/play/tafel/evening';

const game = (side, points) => ({ kind: 'game', side, points });
const written = (...lines) => lines.reduce(withLine, newEvening(PRESET_SETS.standard, 1));
const scores = (evening) => partienOf(evening).map(({ score }) => score);

describe('an evening on the Tafel', () => {
  it('opens the next Partie after a win, and passes the deal on', () => {
    const evening = written(game(0, 8), game(0, 3), game(1, 2));
    expect(scores(evening)).toEqual([
      [11, 0],
      [0, 2],
    ]);
    expect(currentPartie(evening).dealer).toBe(3);
    expect(TAFEL.schema.parse([evening])).toEqual([evening]);
  });

  it('counts a line that is added to an earlier Partie', () => {
    const evening = written(game(0, 8), game(0, 3), game(1, 2));
    expect(scores(withAddedLine(evening, 0, game(1, 4)))).toEqual([
      [11, 4],
      [0, 2],
    ]);
    const reopened = corrected(evening, { partie: 0, line: 1 }, null);
    expect(withAddedLine(reopened, 0, game(0, 3))).toEqual(evening);
  });

  it('keeps, without counting them, the games after a Partie that a correction ends early', () => {
    const evening = written(game(0, 8), game(0, 2), game(1, 4));
    const early = corrected(evening, { partie: 0, line: 1 }, game(0, 3));
    expect(scores(early)).toEqual([[11, 0]]);
    expect(corrected(early, { partie: 0, line: 1 }, game(0, 2))).toEqual(evening);
  });

  it('moves no game into another Partie when an earlier one is corrected', () => {
    const evening = corrected(written(game(0, 8), game(0, 3), game(1, 2)), { partie: 0, line: 0 }, null);
    expect(scores(evening)).toEqual([
      [3, 0],
      [0, 2],
    ]);
    expect(tallyEvening(partienOf(evening)).partien).toEqual([0, 0]);
  });

  it('reopens a Partie whose winning game is corrected before the next has begun', () => {
    const next = withNextPartie(written(game(0, 8), game(0, 3)));
    expect(scores(corrected(next, { partie: 0, line: 1 }, game(0, 2)))).toEqual([[10, 0]]);
    expect(scores(corrected(next, { partie: 0, line: 1 }, game(0, 4)))).toEqual([
      [12, 0],
      [0, 0],
    ]);
  });
});
