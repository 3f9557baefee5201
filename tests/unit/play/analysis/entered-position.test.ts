import { describe, expect, it } from 'vitest';
import { nothingEntered, withMove, withoutLastMove } from '@/lib/play/analysis/entered-position';
import { statusOf } from '@/lib/play/analysis/status';
import { parseCards, parseMoves } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';

const dealt = (preset, more) => ({
  ...nothingEntered(PRESETS[preset]).position,
  hand: parseCards('LO HO L9 EA S8'),
  ...more,
});
const after = (position, moves) => parseMoves(moves).reduce(withMove, position);
const vorhand = dealt('bayern', { schlag: 'O', trumpf: 'L' });

describe('an entry', () => {
  it('asks for what it lacks, and offers advice on the own announcement', () => {
    expect(statusOf(nothingEntered(PRESETS.bayern).position)).toEqual({ is: 'unfinished', lacks: 'hand' });
    expect(statusOf(dealt('bayern'))).toEqual({ is: 'announcing', topic: 'schlag' });
    expect(statusOf(dealt('bayern', { seat: 3, schlag: 'K' }))).toEqual({ is: 'announcing', topic: 'trumpf' });
    expect(statusOf(dealt('bayern', { seat: 1 }))).toEqual({ is: 'unfinished', lacks: 'announcement' });
    expect(statusOf(dealt('ladinisch'))).toEqual({ is: 'unfinished', lacks: 'announcement' });
  });

  it('names the decisions of the moment', () => {
    expect(statusOf(vorhand).topics).toEqual(['card', 'stake']);
    expect(statusOf(after(vorhand, 'S8')).topics).toEqual(['stake']);
    expect(statusOf(after(vorhand, '1:raise')).topics).toEqual(['stake']);
    expect(statusOf(after(vorhand, '0:raise')).topics).toEqual([]);
  });

  it('takes an own card from the hand, and gives only an own card back', () => {
    const played = after(vorhand, 'S8 SA');
    expect(played.hand).toEqual(parseCards('LO HO L9 EA'));
    expect(withoutLastMove(played).hand).toHaveLength(4);
    expect(withoutLastMove(withoutLastMove(played)).hand).toEqual(vorhand.hand);
  });

  it('is refused with its cause, and can be taken back', () => {
    const twice = after(vorhand, '0:raise 1:hold 2:raise');
    expect(statusOf(twice).error).toMatchObject({ refusal: { code: 'raised-last' }, step: 3 });
    expect(statusOf(withoutLastMove(twice)).is).toBe('playing');
  });

  it('asks a blind partner who took the trick', () => {
    const trick = after(dealt('suedtirol-blind', { seat: 1 }), 'H9 S8 HA H7');
    expect(statusOf(trick)).toEqual({ is: 'unfinished', lacks: 'winner' });
    expect(statusOf({ ...trick, winners: [2] }).is).toBe('playing');
    expect(withoutLastMove({ ...trick, winners: [2] }).winners).toEqual([]);
  });
});
