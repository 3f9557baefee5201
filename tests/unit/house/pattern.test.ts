import { runInNewContext } from 'node:vm';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { PatternBeforePaint } from '@/app/_platform/pattern/PatternBeforePaint';
import { patternOf, shownPattern } from '@/lib/house/pattern';
import { PRESET_IDS } from '@/lib/house/settings/presets';
import { PATTERNS } from '@/lib/storage/patterns';
import { read, said, setOf } from './file-examples';

test.each([
  ['base: bayern', 'bavarian'],
  ['base: suedtirol-blind', 'salzburg'],
  ['base: ladinisch', 'tell'],
  ['base: bayern\npattern: Salzburger Bild', 'salzburg'],
  ['pattern: bayrisch', 'bavarian'],
])('the file %j plays with %s cards', (file, pattern) => expect(patternOf(setOf(file))).toBe(pattern));

test('an unknown pattern is refused, with the known ones', () => {
  expect(said(read('pattern: französisch').problems[0])).toMatch(/tell.*bavarian.*salzburg/);
});

test('the reader’s switch gives way to a table with other cards', () => {
  const switched = { from: 'tell', to: 'salzburg' };
  expect(['tirol', 'bayern'].map((base) => shownPattern({ base }, switched))).toEqual(['salzburg', 'bavarian']);
});

function beforePaint(stored) {
  const [, script] = /<script>(.*)<\/script>/s.exec(renderToStaticMarkup(PatternBeforePaint()));
  const dataset = {};
  runInNewContext(script, {
    localStorage: { getItem: (key) => stored[key] ?? null },
    document: { documentElement: { dataset } },
  });
  return dataset.pattern;
}

test.each(PRESET_IDS)('under %s, the first paint has the pattern that the running page shows', (base) => {
  for (const pattern of [undefined, ...PATTERNS])
    for (const switched of [undefined, { from: 'tell', to: 'salzburg' }, { from: 'bavarian', to: 'tell' }]) {
      const stored = {
        'watten.rules': JSON.stringify({ data: { base, pattern } }),
        'watten.settings': JSON.stringify({ data: { switched } }),
      };
      expect(beforePaint(stored)).toBe(shownPattern({ base, pattern }, switched));
    }
});

test('the first paint copes with damaged records', () => {
  expect(beforePaint({ 'watten.rules': '{', 'watten.settings': '7' })).toBe('tell');
});
