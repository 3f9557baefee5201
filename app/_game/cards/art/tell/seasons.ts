import type { Suit } from '@/lib/engine';
import { BLUE, BROWN, GOLD, GREEN, GREY, LIGHT_GREEN, RED, SABLE, SKIN, SKY, WHITE, WOOD, YELLOW } from '../palette';
import { beads, carved, cord, line, place, shape } from '../pen';
import { signsAt } from '../suit-signs';
import { armAcross, armHolding, belt, onShoulders, shirtCollar, type Sleeve, torso } from '../figures/body';
import { brimmedHat } from '../figures/hats';
import { head } from '../figures/head';
import {
  blossoms,
  fir,
  firewood,
  goblet,
  grapes,
  landscape,
  sheaf,
  sickle,
  strawHat,
  vat,
  vineLeaves,
} from '../figures/scenery';

function figure(...parts: string[]): string {
  return place({ x: 100, y: 88, scale: 0.92 }, ...parts);
}

function fruehling(): string[] {
  const blouse: Sleeve = { colour: WHITE, cuff: RED };
  const stems =
    line('M0 14V-26M0 0L-11-20M0 0L12-20', 2, GREEN) +
    shape('M0-8Q-14-6-19-15Q-6-17 0-8Q6-17 20-14Q14-5 0-8Z', GREEN, 1);
  return [
    landscape(SKY, LIGHT_GREEN),
    figure(
      shape('M-18 56C-32 62-38 72-40 82H42C40 72 34 62 19 56Z', BLUE),
      line('M-17 63l-8 14M-7 65l-3 13M7 65l3 13M18 63l8 14'),
      shape('M-9-3C-16 3-24 3-29 8L-24 40H26L31 8C24 3 17 2 11-4Z', SKIN, 1.4),
      shape('M-29 7L-19 3Q-2 25 20 2L31 7L26 40H-24Z', WHITE, 1.3),
      carved(
        'M-24 5L-19 3L-16 22Q-2 27 16 22L20 2L25 4C28 30 22 44 19 58L0 66L-18 58C-22 44-29 30-24 5Z',
        RED,
        6,
        line('M-7 27L5 32L-6 38L4 44L-5 50L3 56', 1.3, YELLOW),
      ),
      beads('M-8 3Q0 13 11 2', 2.2, 3.8, RED),
      armHolding(
        blouse,
        stems +
          blossoms('posy', RED, [
            { x: -11, y: -21 },
            { x: 12, y: -21 },
            { x: 0, y: -30, scale: 1.1 },
          ]),
      ),
      place({ x: 4, y: 1, scale: 0.92 }, armAcross(blouse)),
      onShoulders(
        head({ hair: 'long', colour: YELLOW, beard: 'none', face: 'woman' }),
        cord('M-17-15Q0-28 21-12', 3, GREEN),
        blossoms('wreath', RED, [
          { x: -14, y: -18, scale: 0.7 },
          { x: -3, y: -23, scale: 0.75 },
          { x: 9, y: -21, scale: 0.75 },
          { x: 19, y: -13, scale: 0.75 },
        ]),
      ),
    ),
    line('M24 160V134M40 160V126M50 160V146M172 160V142M156 160V152', 1.8, GREEN),
    blossoms('meadow', WHITE, [
      { x: 24, y: 136 },
      { x: 40, y: 126 },
      { x: 47, y: 146 },
      { x: 174, y: 140 },
      { x: 159, y: 150, scale: 0.8 },
    ]),
  ];
}

function sommer(): string[] {
  const shirt: Sleeve = { colour: WHITE };
  return [
    landscape('#b5daee', YELLOW, line('M150 156l2-14M158 158v-14M166 154l1-16M174 158l1-14M182 152v-16', 1.3, GOLD)),
    figure(
      torso(RED, shape('M-12 0L-5 58H2L13 0Z', WHITE, 1.2), beads('M8 24L6 52', 2.4, 8, YELLOW)),
      belt(),
      armHolding(shirt, place({ x: 0, y: 0, turn: 62, scale: 0.72 }, sickle())),
      shirtCollar(),
      armAcross(shirt),
      onShoulders(
        head({ hair: 'short', colour: BROWN, beard: 'none', face: 'young' }),
        place({ x: -1, y: -1, scale: 0.9 }, strawHat()),
      ),
    ),
    sheaf({ x: 39, y: 140, scale: 0.82 }),
  ];
}

function herbst(): string[] {
  const shirt: Sleeve = { colour: WHITE };
  return [
    landscape('#fbd99a', GOLD),
    cord('M24 162C16 144 32 128 24 102Q30 94 44 100M176 162C182 150 172 144 176 132', 2.4, BROWN),
    grapes({ x: 41, y: 110 }),
    figure(
      torso(BLUE, shape('M-12 0L-2 34L13 0Z', WHITE, 1.2)),
      armHolding(shirt, goblet()),
      shirtCollar(),
      armAcross(shirt),
      onShoulders(
        head({ hair: 'curls', colour: BROWN, beard: 'moustache' }),
        place({ x: -1, y: -2, scale: 0.84 }, brimmedHat(RED, GREEN)),
      ),
    ),
    vat({ x: 100, y: 135, scale: 1.08 }),
    vineLeaves([
      { x: 23, y: 103, turn: -30 },
      { x: 40, y: 95, turn: 20 },
      { x: 25, y: 134, turn: -50 },
      { x: 31, y: 149, turn: 60 },
      { x: 176, y: 131, turn: 15 },
      { x: 169, y: 148, turn: -60 },
    ]),
  ];
}

function winter(): string[] {
  const coat: Sleeve = { colour: BLUE, glove: RED };
  return [
    landscape('#b4c8e2', WHITE, beads('M20 100L40 86L62 78M132 78L146 88L160 84L182 102', 2.6, 14, WHITE)),
    fir({ x: 31, y: 149, scale: 0.85 }),
    fir({ x: 174, y: 150, scale: 0.62 }),
    figure(
      place({ x: 2, y: 12 }, firewood()),
      torso(BLUE),
      belt(SABLE),
      armHolding(coat, cord('M0 60V-26', 3.6, WOOD)),
      carved(
        'M-22-30C-24-58-2-64 16-70C24-58 32-40 28-14C28-4 42 2 46 20L34 17L28 27L16 22L0 32L-14 22L-28 27L-33 17L-44 19C-40 2-22-4-22-30Z',
        BROWN,
        6,
        line('M18-2l6 14M-20 2l-6 12'),
      ),
      onShoulders(
        head({ hair: 'hidden', colour: GREY, beard: 'flowing', face: 'old' }),
        cord('M-16 12C-24-8-16-23 0-22C18-21 22-2 16 14', 4, WOOD),
      ),
      armAcross(coat, ''),
    ),
  ];
}

const SEASONS: Record<Suit, () => string[]> = { H: fruehling, S: sommer, E: winter, L: herbst };

export function sauHalf(suit: Suit): string {
  const corners = [
    { x: 41, y: 41, scale: 1.1, turn: -28 },
    { x: 159, y: 41, scale: 1.1, turn: 28 },
  ];
  return SEASONS[suit]().join('') + signsAt(suit, corners);
}
