import { describe, expect, it } from 'vitest';
import { backSvg, faceSvg, logoSvg, suitSvg } from '@/app/_game/cards/art';
import { ALL_CARDS, type Card, rankOf, type Suit, suitOf, SUITS } from '@/lib/engine';

const DOCUMENTS: [name: string, svg: string][] = [
  ...ALL_CARDS.map((card): [string, string] => [card, faceSvg(card)]),
  ...SUITS.map((suit): [string, string] => [`sign ${suit}`, suitSvg(suit)]),
  ['back', backSvg()],
  ['logo', logoSvg()],
];

function captures(svg: string, pattern: RegExp): string[] {
  return [...svg.matchAll(pattern)].map((match) => match[1] ?? '');
}

/** How far from the top each sign of a suit stands on one half of the card. */
function signHeights(card: Card, suit: Suit = suitOf(card)): number[] {
  return captures(faceSvg(card), new RegExp(`href="#${suit}" transform="translate\\(\\S+ ([\\d.]+)`, 'g')).map(Number);
}

describe('the faces', () => {
  it('all differ', () => {
    expect(new Set(ALL_CARDS.map(faceSvg)).size).toBe(36);
  });

  it.each(ALL_CARDS.filter((card) => Number(rankOf(card)) > 0))('%s carries its full count on each half', (card) => {
    expect(signHeights(card)).toHaveLength(Number(rankOf(card)));
  });

  it.each(SUITS)('%s has a low sign on the Unter, a high one on Ober and König, and two on the Sau', (suit) => {
    const isHigh = (card: Card): boolean[] => signHeights(card).map((y) => y < 80);
    expect(isHigh(`${suit}U`)).toEqual([false]);
    expect(isHigh(`${suit}O`)).toEqual([true]);
    expect(isHigh(`${suit}K`)).toEqual([true]);
    expect(isHigh(`${suit}A`)).toEqual([true, true]);
  });

  it('show an acorn above a heart on the Weli', () => {
    const [acorn = NaN] = signHeights('S6', 'E');
    const [heart = NaN] = signHeights('S6', 'H');
    expect(acorn).toBeLessThan(heart);
  });
});

describe.each(DOCUMENTS)('the drawing of %s', (_name, svg) => {
  it('is a small standalone document that needs no font', () => {
    expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" viewBox=.*<\/svg>$/);
    expect(svg).not.toMatch(/<text|<image|NaN|undefined/);
    expect(svg.length).toBeLessThan(15_000);
  });

  it('defines each id once, and every id it refers to', () => {
    const ids = captures(svg, / id="([^"]+)"/g);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids).toEqual(expect.arrayContaining(captures(svg, /(?:href="|url\()#([^")]+)/g)));
  });
});
