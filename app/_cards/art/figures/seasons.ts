import type { Suit } from '@/lib/engine';
import { BLUE, BROWN, GOLD, GREEN, GREY, LIGHT_GREEN, RED, SABLE, SKY, WHITE, WOOD, YELLOW } from '../palette';
import { beads, carved, cord, line, place, shape } from '../pen';
import { signsAt } from '../signs';
import { armAcross, armHolding, belt, onShoulders, shirtCollar, type Sleeve, torso } from './body';
import { head } from './head';
import { blossoms, fir, grapes, landscape, lantern, sheaf, sickle, strawHat, vat } from './scenery';

function figure(...parts: string[]): string {
  return place({ x: 100, y: 98, scale: 0.82 }, ...parts);
}

function fruehling(): string[] {
  const blouse: Sleeve = { colour: WHITE, cuff: RED };
  const stems =
    line('M0 14V-26M0 0L-11-20M0 0L12-20', 2, GREEN) +
    shape('M0-8Q-14-6-19-15Q-6-17 0-8Q6-17 20-14Q14-5 0-8Z', GREEN, 1);
  return [
    landscape(SKY, LIGHT_GREEN),
    figure(
      torso(
        WHITE,
        shape('M-32 14Q-14 24-2 19Q12 24 34 14V60H-32Z', RED, 1.3),
        shape('M-8 20H5L2 60H-6Z', WHITE, 1),
        line('M-8 25L4 31L-7 37L3 43L-6 49L2 55'),
        shape('M-34 60Q0 66 36 60V92H-34Z', BLUE, 1.3),
        line('M-18 64l-4 14M-6 65l-1 14M8 65l2 14M20 64l4 14'),
      ),
      armHolding(
        blouse,
        stems +
          blossoms('posy', RED, [
            { x: -11, y: -21 },
            { x: 12, y: -21 },
            { x: 0, y: -30, scale: 1.1 },
          ]),
      ),
      armAcross(blouse),
      onShoulders(
        head({ hair: 'long', colour: YELLOW, beard: 'none', soft: true }),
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
    landscape(SKY, YELLOW, line('M150 156l2-14M158 158v-14M166 154l1-16M174 158l1-14M182 152v-16', 1.3, GOLD)),
    figure(
      torso(RED, shape('M-12 0L-5 58H2L13 0Z', WHITE, 1.2), beads('M8 24L6 52', 2.4, 8, YELLOW)),
      belt(),
      armHolding(shirt, place({ x: 0, y: 0, turn: 28, scale: 0.9 }, sickle())),
      shirtCollar(),
      armAcross(shirt),
      onShoulders(head({ hair: 'short', colour: BROWN, beard: 'none' }), strawHat()),
    ),
    sheaf({ x: 42, y: 134, scale: 0.95 }),
  ];
}

function herbst(): string[] {
  const shirt: Sleeve = { colour: WHITE };
  const vineLeaves = [-50, -10, 35, 70].map((turn, index) =>
    place(
      { x: -15 + index * 12, y: index % 3 === 0 ? -18 : -24, turn },
      shape('M0 6L-7 4L-5 0L-8-4L-3-4L0-9L3-4L8-4L5 0L7 4Z', index % 2 === 0 ? GREEN : RED, 1),
    ),
  );
  return [
    landscape('#fbe2ae', GOLD),
    cord('M26 160C18 140 34 128 26 104M176 160C184 146 174 140 178 130', 2.4, BROWN),
    grapes({ x: 30, y: 110, scale: 1.05 }),
    figure(
      torso(BLUE, shape('M-12 0L-2 34L13 0Z', WHITE, 1.2)),
      armHolding(
        shirt,
        shape('M-13-32H13Q13-14 2-11V10L9 14H-9L-2 10V-11Q-13-14-13-32Z', YELLOW, 1.4) +
          shape('M-13-32q13-6 26 0q-13 5-26 0Z', RED, 1.1),
      ),
      shirtCollar(),
      armAcross(shirt),
      onShoulders(
        head({ hair: 'curls', colour: BROWN, beard: 'moustache' }),
        shape('M-16-15C-14-30 18-30 20-14Z', BROWN),
        ...vineLeaves,
      ),
    ),
    vat({ x: 100, y: 136, scale: 1.08 }),
  ];
}

function winter(): string[] {
  const coat: Sleeve = { colour: BLUE, glove: RED };
  return [
    landscape('#8fb2d4', WHITE, beads('M20 94L58 82L66 98M88 34L112 32M136 76L146 86L182 92', 2.6, 14, WHITE)),
    fir({ x: 33, y: 146, scale: 0.95 }),
    fir({ x: 174, y: 150, scale: 0.62 }),
    figure(
      torso(BLUE),
      belt(SABLE),
      armHolding(coat, cord('M0 60V-34', 3.6, WOOD)),
      carved(
        'M-22-30C-24-58 4-66 30-66C26-56 32-40 28-14C28-4 42 2 46 20L34 17L28 27L16 22L0 32L-14 22L-28 27L-33 17L-44 19C-40 2-22-4-22-30Z',
        RED,
        6,
        line('M18-2l6 14M-20 2l-6 12'),
      ),
      onShoulders(
        head({ hair: 'hidden', colour: GREY, beard: 'flowing' }),
        cord('M-16 12C-24-8-16-23 0-22C18-21 22-2 16 14', 5, WHITE),
      ),
      armAcross(coat, lantern()),
    ),
  ];
}

const SEASONS: Record<Suit, () => string[]> = { H: fruehling, S: sommer, E: winter, L: herbst };

export function sauHalf(suit: Suit): string {
  const corners = [
    { x: 39, y: 41, scale: 1.1, turn: -28 },
    { x: 161, y: 41, scale: 1.1, turn: 28 },
  ];
  return SEASONS[suit]().join('') + signsAt(suit, corners);
}
