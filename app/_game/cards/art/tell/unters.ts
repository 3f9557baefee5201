import type { Suit } from '@/lib/engine';
import { BLUE, BROWN, GOLD, GREEN, GREY, RED, SABLE, STEEL, WHITE, WOOD, YELLOW } from '../palette';
import { beads, cord, disc, line, mirrored, place, scallops, shape } from '../pen';
import { signsAt } from '../suit-signs';
import { armAcross, armHolding, belt, onShoulders, sash, shirtCollar, type Sleeve, torso } from '../figures/body';
import { brimmedHat, furCap, helmet, plume, herdsmansCap } from '../figures/hats';
import { head } from '../figures/head';
import { crook, halberd, horn, scroll, sword, walkingStick } from '../figures/props';

function herdsman(): string[] {
  const cloth: Sleeve = { colour: BLUE };
  return [
    torso(BLUE, shape('M-12 0L-2 30L12 0Z', WHITE, 1.2), sash(RED)),
    belt(),
    armHolding(cloth, crook()),
    shirtCollar(),
    armAcross(cloth, place({ x: 0, y: 0, turn: 25 }, horn())),
    onShoulders(head({ hair: 'curls', colour: GOLD, beard: 'none', face: 'young' }), herdsmansCap()),
  ];
}

function squire(): string[] {
  const cloth: Sleeve = { colour: GREEN, cuff: YELLOW };
  return [
    torso(GREEN, shape('M-13 0H12L8 92H-11Z', RED, 1.2), beads('M-2 22V56', 2.6, 7, YELLOW)),
    belt(SABLE),
    armHolding(cloth, sword()),
    armAcross(cloth),
    shape(scallops('-12,-6 15,-7 37,4 33,18 12,27 -1,14 -13,27 -31,18 -35,5', 7), WOOD),
    line('M-27 7l-2 5M-20 4l-1 5M-21 14l-1 5M-13 12v6M12 13v6M20 5l1 5M21 15l1 5M29 7l2 5', 1.1),
    onShoulders(
      head({ hair: 'short', colour: BROWN, beard: 'moustache' }),
      plume({ x: 4, y: -25, scale: 0.86, turn: 6 }, WHITE),
      brimmedHat(RED, YELLOW),
    ),
  ];
}

function knight(): string[] {
  const plates: Sleeve = { colour: STEEL, cuff: YELLOW, trim: line('M26 34q12 3 22-3') + disc(43, 54, 6, YELLOW) };
  const pauldron =
    shape('M28 18L29 31Q40 33 48 25L45 14Z', STEEL, 1.4) +
    shape('M22 3C36-2 48 6 48 18Q38 26 27 23Q22 14 22 3Z', STEEL) +
    line('M27 20Q38 23 46 16', 1.8, GOLD);
  return [
    torso(STEEL, line('M-2 8Q-7 34-3 58M-30 69Q0 76 30 69'), line('M-20 20q-2 8 0 14', 2.4, WHITE), sash(RED)),
    belt(RED),
    armHolding(plates, halberd()),
    armAcross(plates),
    pauldron + mirrored(pauldron),
    shape('M-12-6L-18 4Q0 20 21 3L14-8Z', STEEL, 1.4),
    cord('M-17 4Q0 19 20 3', 2, YELLOW),
    onShoulders(
      plume({ x: 1, y: -29, scale: 0.66, turn: -4, flip: true }, YELLOW),
      plume({ x: 1, y: -28, scale: 0.76, turn: 8 }, RED),
      head({ hair: 'hidden', colour: GOLD, beard: 'moustache', face: 'stern' }),
      helmet(),
    ),
  ];
}

function elder(): string[] {
  const cloth: Sleeve = { colour: RED, cuff: YELLOW };
  return [
    torso(
      RED,
      shape('M-13 0H13L15 92H-17Z', GREEN, 1.2),
      cord('M-15 0Q-13 50-18 92M17-2Q13 50 18 92', 6, YELLOW),
      line('M-5 58l-1 20M5 56l1 20'),
    ),
    armHolding(cloth, walkingStick()),
    onShoulders(head({ hair: 'bob', colour: GREY, beard: 'flowing', face: 'old' }), furCap(SABLE)),
    armAcross(cloth, scroll()),
  ];
}

const UNTERS: Record<Suit, () => string[]> = { H: herdsman, S: squire, E: knight, L: elder };

/** The corner above the sign stays empty, so that nobody takes an Unter for an Ober. */
export function unterHalf(suit: Suit): string {
  return place({ x: 121, y: 89 }, ...UNTERS[suit]()) + signsAt(suit, [{ x: 40, y: 120, scale: 1.18 }]);
}
