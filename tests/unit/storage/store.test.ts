import { expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { ACTIVE_RULES, choosePreset } from '@/lib/house/stores/active-rules';
import { PROGRESS, isSolved, markOf, withMark } from '@/lib/learning/lessons/progress';
import { createStore } from '@/lib/storage/store';

const WORDS = {
  key: 'words',
  version: 3,
  schema: z.array(z.string()),
  empty: [],
  migrations: { 1: (old) => old.text, 2: (old) => old.split(' ') },
};
const envelope = (version, data) => JSON.stringify({ version, data });
const add = (word) => (words) => [...words, word];

function shelfWith(text) {
  const items = new Map(text ? [['words', text]] : []);
  const shelf = {
    items,
    full: false,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (shelf.full) throw new Error('The quota is used up');
      items.set(key, value);
    },
  };
  return shelf;
}

function open(shelf, format = WORDS) {
  const troubles = [];
  const reach = typeof shelf === 'function' ? shelf : () => shelf;
  return { troubles, ...createStore(format, reach, (trouble) => troubles.push(trouble)) };
}

test('data is saved with its version, and reads as the same object until it changes', () => {
  const shelf = shelfWith();
  open(shelf).update(add('Maxi'));
  const store = open(shelf);
  expect(shelf.items.get('words')).toBe(envelope(3, ['Maxi']));
  expect(store.read()).toBe(store.read());
});

test('listeners hear of updates until they leave', () => {
  const [store, listener] = [open(shelfWith()), vi.fn()];
  const leave = store.subscribe(listener);
  store.update(add('Maxi'));
  leave();
  store.update(add('Belli'));
  expect(listener).toHaveBeenCalledOnce();
});

test('two tabs build on each other', () => {
  const shelf = shelfWith();
  const [one, two] = [open(shelf), open(shelf)];
  one.update(add('Maxi'));
  two.update(add('Belli'));
  one.update(add('Spitz'));
  expect(two.read()).toEqual(['Maxi', 'Belli', 'Spitz']);
});

test('old data runs through every migration', () => {
  expect(open(shelfWith(envelope(1, { text: 'Maxi Belli' }))).read()).toEqual(['Maxi', 'Belli']);
});

test.each([
  ['cut short', '{"version":3,"da'],
  ['without a version', '["Maxi"]'],
  ['of the wrong shape', envelope(3, [7])],
  ['that makes a migration throw', envelope(1, null)],
])('data %s is set aside, not lost', (_, text) => {
  const shelf = shelfWith(text);
  const store = open(shelf);
  store.update(add('Maxi'));
  expect(Object.fromEntries(shelf.items)).toEqual({ 'words.damaged': text, words: envelope(3, ['Maxi']) });
  expect(store.troubles).toEqual(['set-aside']);
});

test('damaged data that cannot be set aside stays, and the reader hears that nothing is saved', () => {
  const shelf = Object.assign(shelfWith('{'), { full: true });
  const store = open(shelf);
  store.update(add('Maxi'));
  expect([store.read(), shelf.items.get('words'), store.troubles]).toEqual([['Maxi'], '{', ['not-saved']]);
});

test('data from a newer release is never overwritten', () => {
  const shelf = shelfWith(envelope(4, {}));
  const store = open(shelf);
  store.update(add('Maxi'));
  expect([store.read(), shelf.items.get('words'), store.troubles]).toEqual([['Maxi'], envelope(4, {}), ['newer']]);
});

test('a full shelf is reported, and catches up when there is room', () => {
  const shelf = Object.assign(shelfWith(envelope(3, ['Maxi'])), { full: true });
  const store = open(shelf);
  store.update(add('Belli'));
  shelf.full = false;
  store.update(add('Spitz'));
  expect([open(shelf).read(), store.troubles]).toEqual([['Maxi', 'Belli', 'Spitz'], ['not-saved']]);
});

test('where storage is blocked, the store works from memory', () => {
  const store = open(() => {
    throw new Error('Access is denied');
  });
  store.update(add('Maxi'));
  expect([store.read(), store.troubles]).toEqual([['Maxi'], ['not-saved']]);
});

test.each([
  [ACTIVE_RULES, choosePreset('ladinisch')],
  [PROGRESS, withMark(PROGRESS.empty, 'task', 'solved')],
])('$key survives a reload', (format, data) => {
  const shelf = shelfWith();
  open(shelf, format).update(() => data);
  expect(open(shelf, format).read()).toEqual(data);
});

test('a mark only ever improves', () => {
  const marks = [markOf(false, 1, 0), markOf(true, 2, 0), markOf(true, 1, 1), markOf(true, 1, 0)];
  expect(marks).toEqual(['missed', 'solved', 'solved', 'first-try']);
  const missed = withMark(PROGRESS.empty, 'task', 'missed');
  const missedAgain = withMark(withMark(missed, 'task', 'solved'), 'task', 'missed');
  expect([isSolved(missed, 'task'), isSolved(missedAgain, 'task')]).toEqual([false, true]);
});
