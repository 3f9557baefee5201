import { oneEndedCard } from '../card-body';
import { figureOrNumber, type Deck } from '../deck';
import { oldSign } from '../suit-signs';
import { backSvg } from './back';
import { koenig, ober, unter } from './courts';
import { numberCard, weli } from './number-cards';
import { sau } from './sauen';

const picture = figureOrNumber({ A: sau, K: koenig, O: ober, U: unter }, numberCard);

/** The Salzburg pattern: one-ended and without an index, with whole figures and a scene under the pips. */
export const SALZBURG: Deck = {
  face: (card) => oneEndedCard('salzburg', card === 'S6' ? weli() : picture(card)),
  back: backSvg,
  sign: oldSign,
};
