import { describe, expect, it } from 'vitest';
import { PRESETS } from '@/lib/house/settings/presets';
import { UNTOUCHED } from '@/lib/scenarios';
import { SPRINT_MS, openingFor } from '@/lib/learning/training/sitting';
import { withWorking, workingFor } from '@/lib/learning/training/hints-and-answers';

const NOON = new Date(2026, 11, 24, 12).getTime();
const TOMORROW = new Date(2026, 11, 25, 0, 1).getTime();
const [own, other] = [{ id: 'own' }, { id: 'other' }];
const served = { puzzle: own, isReview: false };
const rules = PRESETS.standard;

describe('a drill’s page', () => {
  const kept = (stage) => ({ stage, served, run: 3, startedAt: NOON, rules });
  it.each([
    ['mixed', 'solved', { linked: own }, 'RESUME'],
    ['mixed', 'solving', { linked: other }, 'OPEN'],
    ['mixed', 'solving', {}, 'START'],
    ['streak', 'missed', { linked: own }, 'RESUME'],
    ['streak', 'solved', {}, 'RESUME'],
    ['streak', 'solving', { linked: other }, 'RESUME'],
    ['streak', 'missed', {}, 'START'],
    ['streak', 'solving', { rules: PRESETS.bayern }, 'START'],
    ['streak', 'over', { linked: other }, 'OPEN'],
    ['streak', 'over', { linked: other, seen: ['other'] }, 'START'],
    ['sprint', 'missed', {}, 'RESUME'],
    ['sprint', 'solving', { linked: own, now: NOON + SPRINT_MS }, 'RESUME'],
    ['sprint', 'solving', { now: NOON + SPRINT_MS }, undefined],
    ['daily', 'over', { linked: own }, 'RESUME'],
    ['daily', 'solving', { linked: own, now: TOMORROW }, 'START'],
    ['daily', 'solving', { linked: own, kept: undefined }, 'START'],
  ])('%s, left at %s, with %j begins with %s', (drill, stage, more, type) => {
    const arrival = { drill, rules, kept: kept(stage), linked: null, seen: [], now: NOON + 1, ...more };
    expect(openingFor(arrival)?.type).toBe(type);
  });

  it.each([
    ['solving', 'RESUME'],
    ['solved', 'START'],
  ])('begins after a whole game that was left at %s with %s', (stage, type) => {
    const game = { ...kept(stage), served: { puzzle: { ...own, sequel: {} }, isReview: false } };
    expect(openingFor({ drill: 'mixed', rules, kept: game, linked: null, seen: [], now: NOON }).type).toBe(type);
  });

  it('takes a review’s address as a review in another tab too', () => {
    expect(openingFor({ drill: 'review', rules, linked: own, seen: [], now: NOON }).served.isReview).toBe(true);
  });
});

describe('a puzzle that is opened again', () => {
  const hinted = {
    puzzle: 'own',
    isReview: true,
    isReplay: false,
    state: { ...UNTOUCHED, hintsUsed: 2 },
    result: null,
  };
  const answered = { ...hinted, result: { change: null } };

  it.each([true, false])('keeps its hints and stays a review (resumed: %s)', (isResumed) => {
    expect(workingFor(served, { all: [hinted], seen: [], isResumed })).toEqual(hinted);
  });

  it('shows its answer where the sitting resumes, and is a replay elsewhere', () => {
    const known = { all: withWorking([hinted], answered), seen: ['own'] };
    expect(workingFor(served, { ...known, isResumed: true })).toEqual(answered);
    expect(workingFor(served, { ...known, isResumed: false })).toMatchObject({ isReplay: true, state: UNTOUCHED });
  });
});
