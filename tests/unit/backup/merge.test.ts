import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openingSteps, seededRandom } from '@/lib/engine';
import { PRESET_SETS } from '@/lib/house/rule-set';
import { withPartie } from '@/lib/play/practice/partien';
import { currentGameOf, newRecord, withStep } from '@/lib/play/practice/record';
import { chooseRuleSet } from '@/lib/house/stores/active-rules';
import { MARKS, withMark } from '@/lib/learning/lessons/progress';
import { addEntry, deleteEntry, editEntry, keptEntries } from '@/lib/house/stores/rule-sets';
import { corrected, isBlank, isUntouched, namesOf, newEvening, withLine } from '@/lib/play/tafel/evening';
import { withAttempt } from '@/lib/learning/training/record-attempt';
import { deviceWith, empty, frozen } from './devices';

const changing = (name, change) => (device, n, now) => ({
  ...device,
  stored: { ...device.stored, [name]: change(device.stored[name], n, now, device.stored) },
});
const onTafel = (change) =>
  changing('tafel', (all, n, now) => [
    ...all.slice(0, -1),
    { ...change(all.at(-1) ?? newEvening(PRESET_SETS.standard, now), n), updatedAt: now },
  ]);
const idOf = (entries, n) => entries[n % entries.length]?.id;

/** What a reader may do on a device, given a small number and the time. */
const DEEDS = [
  changing('progress', (progress, n) => withMark(progress, `task-${n % 4}`, MARKS[n % 3])),
  changing('ruleSets', (all, n, now) => addEntry(all, `set-${now}`, { ...PRESET_SETS.bayern, name: `${n}` }, now)),
  changing('ruleSets', (all, n, now) => editEntry(all, idOf(all, n), (draft) => ({ ...draft, name: `${n}` }), now)),
  changing('ruleSets', (all, n, now) => deleteEntry(all, idOf(all, n), now)),
  changing('rules', (rules, n, now, { ruleSets: [entry] }) => (entry ? chooseRuleSet(entry.id, entry.set) : rules)),
  changing('tafel', (all, n, now) => [...all, newEvening(PRESET_SETS.standard, now, all.at(-1))]),
  onTafel((evening, n) => withLine(evening, { kind: 'game', side: n % 2, points: 2 + (n % 5) })),
  onTafel((evening, n) => corrected(evening, { partie: 0, line: n % 2 }, null)),
  onTafel((evening, n) => ({ ...evening, teams: evening.teams.with(n % 2, `Team ${n}`) })),
  ({ stored, attempts }, n, now) => {
    const { rules, bot } = frozen.stored.practice;
    const partien = stored.practice ? withPartie(stored.partien, stored.practice) : stored.partien;
    return {
      attempts,
      stored: { ...stored, partien, practice: n % 3 ? newRecord(rules, bot, now, seededRandom(n)) : null },
    };
  },
  changing('practice', (record, n) => {
    const steps = record ? openingSteps(currentGameOf(record).round.opening) : [];
    return steps.length > 0 ? withStep(record, steps[n % steps.length]) : record;
  }),
  (device, n, now) => {
    const attempt = { ...frozen.attempts[0], at: now, puzzle: `puzzle-${now}`, right: n % 2 === 0 };
    const training = withAttempt(device.stored.training, attempt);
    return { stored: { ...device.stored, training }, attempts: [...device.attempts, attempt] };
  },
];

const deeds = fc.array(fc.tuple(fc.constantFrom(...DEEDS), fc.nat(11)), { maxLength: 14, size: 'max' });
const after = (device, done, start) => done.reduce((now, [deed, n], index) => deed(now, n, start + 2 * index), device);
const START = 18e11;

/** Two devices with a common past, which then went their own ways. */
const pairs = fc.tuple(deeds, deeds, deeds).map(([shared, here, there]) => {
  const common = after(empty, shared, START);
  return [after(common, here, START + 100), after(common, there, START + 101)];
});

const shows = (evening, entered) =>
  namesOf(entered).every((name, index) => !name || namesOf(evening)[index] === name) &&
  (isBlank(entered) || evening.startedAt === entered.startedAt) &&
  entered.partien.every((lines, partie) =>
    lines.every(({ side, points }, index) => {
      const line = evening.partien[partie]?.[index];
      return line?.side === side && line.points === points;
    }),
  );

const partienOn = ({ practice, partien }) => (practice ? [practice, ...partien] : partien);
const carriesOn = (later, { startedAt, games: [{ steps }] }) =>
  later.startedAt === startedAt && steps.every((step, index) => later.games[0].steps[index] === step);

function expectAllOf({ stored, attempts }, result) {
  const { progress, ruleSets, tafel } = result.stored;
  for (const [task, mark] of Object.entries(stored.progress.tasks))
    expect(MARKS.indexOf(progress.tasks[task])).toBeGreaterThanOrEqual(MARKS.indexOf(mark));
  for (const { draft, deletedAt } of stored.ruleSets)
    expect((deletedAt ? ruleSets : keptEntries(ruleSets)).map((each) => each.draft.name)).toContain(draft.name);
  for (const entered of stored.tafel.filter((evening) => !isUntouched(evening)))
    expect(tafel.some((evening) => shows(evening, entered))).toBe(true);
  for (const played of partienOn(stored))
    expect(partienOn(result.stored).some((each) => carriesOn(each, played))).toBe(true);
  expect(result.attempts).toEqual(expect.arrayContaining(attempts));
}

test('an import keeps every entry of both devices, moves nothing that is in use, and is done after once', () =>
  fc.assert(
    fc.asyncProperty(pairs, async ([own, file]) => {
      const device = deviceWith(own);
      const outcome = await device.take(file);
      const result = device.afterReload();
      const { stored } = result;
      expectAllOf(own, result);
      expectAllOf(file, result);
      expect(stored.training.attempts).toBe(result.attempts.length);
      expect(new Set(stored.ruleSets.map(({ id }) => id)).size).toBe(stored.ruleSets.length);

      expect(stored.ruleSets).toEqual(expect.arrayContaining(keptEntries(own.stored.ruleSets)));
      if (own.stored.rules.chosen) expect(stored.rules).toEqual(own.stored.rules);
      if (!own.stored.tafel.every(isUntouched)) expect(shows(stored.tafel.at(-1), own.stored.tafel.at(-1))).toBe(true);
      if (own.stored.practice) expect(carriesOn(stored.practice, own.stored.practice)).toBe(true);
      else expect([null, file.stored.practice]).toContainEqual(stored.practice);

      expect(outcome.imported.attempts ?? 0).toBe(result.attempts.length - own.attempts.length);
      expect((await device.take(file)).imported).toEqual({});
      expect(device.afterReload()).toEqual(result);
    }),
    { seed: 1, numRuns: 100 },
  ));
