import { describe, expect, it } from 'vitest';
import { logoSvg, pictureSvg } from '@/app/_game/cards/art';
import { PICTURE_NAMES } from '@/app/_platform/pattern/pictures';
import { ALL_CARDS, type Card, rankOf, type Suit, suitOf, SUITS } from '@/lib/engine';
import { PATTERNS, type Pattern } from '@/lib/storage/patterns';

function captures(svg: string, pattern: RegExp): string[] {
  return [...svg.matchAll(pattern)].map((match) => match[1] ?? '');
}

/** Each sign of a suit on one end of the card, without the small one of an index. */
function signsOn(pattern: Pattern, card: Card, suit: Suit = suitOf(card)): { x: number; y: number }[] {
  const picture = pictureSvg(pattern, card).replace(/<g id="index">.*/, '');
  return captures(picture, new RegExp(`href="#${suit}" transform="translate\\(([^)]+)`, 'g')).map((place) => {
    const [x, y] = place.split(' ').map(Number);
    return { x, y };
  });
}

function expectStandalone(svg: string, name: string): void {
  expect(svg, name).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" viewBox=.*<\/svg>$/);
  expect(svg, name).not.toMatch(/<text|<image|NaN|undefined/);
  expect(svg.length, name).toBeLessThan(15_000);
  const ids = captures(svg, / id="([^"]+)"/g);
  expect(new Set(ids).size, name).toBe(ids.length);
  expect(ids, name).toEqual(expect.arrayContaining(captures(svg, /(?:href="|url\()#([^")]+)/g)));
}

it('draws every face and back differently', () => {
  const pictures = PATTERNS.flatMap((pattern) =>
    [...ALL_CARDS, 'back' as const].map((name) => pictureSvg(pattern, name)),
  );
  expect(new Set(pictures).size).toBe(3 * 37);
});

it('draws the logo as a standalone document', () => expectStandalone(logoSvg(), 'logo'));

describe.each(PATTERNS)('the %s pattern', (pattern) => {
  it('is made of small standalone documents that need no font, and define each id once', () => {
    for (const name of PICTURE_NAMES) expectStandalone(pictureSvg(pattern, name), name);
  });

  it('carries the full count on each end of a number card', () => {
    for (const card of ALL_CARDS.filter((each) => Number(rankOf(each)) > 0))
      expect(signsOn(pattern, card), card).toHaveLength(Number(rankOf(card)));
  });

  it.each(SUITS)('has a low sign on the %s Unter, a high one on Ober and König, and two on the Sau', (suit) => {
    const middle = pattern === 'salzburg' ? 160 : 80;
    const isHigh = (card: Card): boolean[] => signsOn(pattern, card).map(({ y }) => y < middle);
    expect(isHigh(`${suit}U`)).toEqual([false]);
    expect(isHigh(`${suit}O`)).toEqual([true]);
    expect(isHigh(`${suit}K`)).toEqual([true]);
    expect(isHigh(`${suit}A`)).toEqual([true, true]);
  });
});

it.each(['tell', 'salzburg'] as const)('shows an acorn above a heart on the %s Weli', (pattern) => {
  expect(signsOn(pattern, 'S6', 'E')[0].y).toBeLessThan(signsOn(pattern, 'S6', 'H')[0].y);
});

it('leaves the Bavarian Schell 6 plain', () => {
  expect([...signsOn('bavarian', 'S6', 'E'), ...signsOn('bavarian', 'S6', 'H')]).toEqual([]);
});

it.each(['bavarian', 'salzburg'] as const)('puts as many %s pips in the middle as the real cards do', (pattern) => {
  const inMiddle = (suit: Suit): number[] =>
    (['6', '7', '8', '9', '10'] as const).map(
      (rank) => signsOn(pattern, `${suit}${rank}`).filter(({ x }) => x === 90).length,
    );
  expect([inMiddle('E'), inMiddle('L')]).toEqual(Array(2).fill([0, 1, 0, 1, 0]));
  expect([inMiddle('H'), inMiddle('S')]).toEqual(Array(2).fill([0, 1, 0, 3, 4]));
});
