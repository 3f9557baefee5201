import { type Card, rankOf, suitOf } from '@/lib/engine';
import { twoEndedCard } from './card-body';
import { koenigHalf } from './figures/koenige';
import { oberHalf } from './figures/obers';
import { sauHalf } from './figures/seasons';
import { unterHalf } from './figures/unters';
import { numberHalf, weliHalf } from './number-cards';

export { backSvg } from './back';
export { logoSvg, suitSvg } from './icons';

const FIGURES = { A: sauHalf, K: koenigHalf, O: oberHalf, U: unterHalf };

function upperHalf(card: Card): string {
  if (card === 'S6') return weliHalf();
  const suit = suitOf(card);
  const rank = rankOf(card);
  if (rank === 'A' || rank === 'K' || rank === 'O' || rank === 'U') return FIGURES[rank](suit);
  return numberHalf(suit, rank);
}

/** A card of the Doppeldeutsch pattern as a standalone SVG document, 200 by 320. */
export function faceSvg(card: Card): string {
  return twoEndedCard(upperHalf(card));
}
