import { describe, expect, it, vi } from 'vitest';
import { seededRandom } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { briefOf } from '@/lib/scenarios';
import { createSupply } from '@/lib/learning/training/supply';

const hold = (id, difficulty = 1500) => ({ id, theme: 'hold', difficulty });
const supplyWith = (more) =>
  createSupply({
    rules: PRESETS.standard,
    bank: [],
    find: vi.fn(),
    isSeen: () => false,
    random: seededRandom(1),
    signal: new AbortController().signal,
    ...more,
  });

describe('the supply', () => {
  it('serves the unseen bank puzzle nearest the level without waiting, and each only once', async () => {
    const bank = [hold('easy', 1100), hold('seen', 1900), hold('hard', 1800)];
    const supply = supplyWith({ bank, isSeen: (id) => id === 'seen', find: async () => hold('fresh') });
    const take = async () => (await supply.take({ theme: 'hold', difficulty: 1900 })).id;
    expect([await take(), await take(), await take()]).toEqual(['hard', 'easy', 'fresh']);
  });

  it('uses what was prepared instead of searching again', async () => {
    const find = vi.fn(async () => hold('prepared'));
    const supply = supplyWith({ find });
    supply.prepare({ theme: 'hold' });
    expect((await supply.take({ theme: 'hold' })).id).toBe('prepared');
    expect(find).toHaveBeenCalledTimes(1);
  });

  it('deals a whole game in a hurry rather than wait for a search, whose game comes next', async () => {
    let finishSearch;
    const search = new Promise((resolve) => (finishSearch = resolve));
    const supply = supplyWith({ find: async ({ hurried }) => (hurried ? { id: 'hurried' } : search) });
    const wish = { theme: 'whole-game' };
    supply.prepare(wish);
    expect((await supply.take(wish)).id).toBe('hurried');
    finishSearch({ id: 'searched' });
    await new Promise((resolve) => setImmediate(resolve));
    expect((await supply.take(wish)).id).toBe('searched');
  });

  it('says when nothing is found, and recovers from a failed search', async () => {
    const supply = supplyWith({ find: vi.fn().mockRejectedValueOnce(new Error('stopped')).mockResolvedValue(null) });
    await expect(supply.take({ theme: 'hold' })).rejects.toThrow('stopped');
    expect(await supply.take({ theme: 'hold' })).toBeNull();
  });

  it('brings an idea back with fresh cards', async () => {
    const supply = supplyWith();
    const wish = { theme: 'trick', difficulty: 1500, review: { idea: 'first-linke' } };
    const puzzles = [await supply.take(wish), await supply.take(wish)];
    expect(puzzles.map(({ task }) => briefOf(task).evaluation.teaches[0])).toEqual(['first-linke', 'first-linke']);
    expect(puzzles[0].id).not.toBe(puzzles[1].id);
  });
});
