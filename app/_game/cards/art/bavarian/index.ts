import { rankOf, suitOf, type Card } from '@/lib/engine';
import { twoEndedCard } from '../card-body';
import { figureOrNumber, type Deck } from '../deck';
import { lettering } from '../lettering';
import { define, stamp } from '../pen';
import { oldSign } from '../suit-signs';
import { backSvg } from './back';
import { koenigHalf, oberHalf, unterHalf } from './courts';
import { numberHalf } from './number-cards';
import { sauHalf } from './sauen';

const half = figureOrNumber({ A: sauHalf, K: koenigHalf, O: oberHalf, U: unterHalf }, numberHalf);

/** The rank and a small sign, in both corners. */
function indices(card: Card): string {
  const rank = rankOf(card);
  const letters = lettering(rank === '10' ? ['1', '0'] : [rank], { x: 0, top: 0, height: 19, align: 'centre' });
  const index = define('index', letters, stamp(suitOf(card), { x: 0, y: 28, scale: 0.23 }));
  return index + [17, 163].map((x) => stamp('index', { x, y: 10 })).join('');
}

/** The Bavarian pattern: two-ended, with seated kings, soldiers and an index in every corner. */
export const BAVARIAN: Deck = {
  face: (card) => twoEndedCard('bavarian', half(card) + indices(card)),
  back: backSvg,
  sign: oldSign,
};
