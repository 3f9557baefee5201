import { twoEndedCard } from '../card-body';
import { figureOrNumber, type Deck } from '../deck';
import { sign } from '../suit-signs';
import { backSvg } from './back';
import { koenigHalf } from './koenige';
import { numberHalf, weliHalf } from './number-cards';
import { oberHalf } from './obers';
import { sauHalf } from './seasons';
import { unterHalf } from './unters';

const half = figureOrNumber({ A: sauHalf, K: koenigHalf, O: oberHalf, U: unterHalf }, numberHalf);

/** The Doppeldeutsch pattern: two-ended, with mounted kings and the four seasons. */
export const TELL: Deck = {
  face: (card) => twoEndedCard('tell', card === 'S6' ? weliHalf() : half(card)),
  back: backSvg,
  sign,
};
