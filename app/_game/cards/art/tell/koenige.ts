import type { Suit } from '@/lib/engine';
import { BLUE, BROWN, GOLD, GREEN, GREY, RED, SABLE, STEEL, WHITE, WOOD, YELLOW } from '../palette';
import { beads, carved, cord, disc, line, place, shape } from '../pen';
import { signsAt } from '../suit-signs';
import { armHolding, belt, fist, onShoulders, torso } from '../figures/body';
import { crown } from '../figures/hats';
import { head, type Looks } from '../figures/head';
import { forehand, hindquarters, type Horse } from './horse';
import { sceptre } from '../figures/props';

interface Koenig {
  robe: string;
  mantle: string;
  looks: Looks;
  horse: Horse;
}

const KOENIGE: Record<Suit, Koenig> = {
  H: {
    robe: RED,
    mantle: BLUE,
    looks: { hair: 'bob', colour: GREY, beard: 'full', face: 'old' },
    horse: { coat: WHITE, mane: GOLD, harness: RED },
  },
  S: {
    robe: BLUE,
    mantle: RED,
    looks: { hair: 'curls', colour: BROWN, beard: 'goatee' },
    horse: { coat: WOOD, mane: SABLE, harness: RED },
  },
  E: {
    robe: GREEN,
    mantle: RED,
    looks: { hair: 'bob', colour: WOOD, beard: 'full', face: 'stern' },
    horse: { coat: STEEL, mane: WHITE, harness: RED },
  },
  L: {
    robe: YELLOW,
    mantle: GREEN,
    looks: { hair: 'bob', colour: SABLE, beard: 'moustache' },
    horse: { coat: '#b5642f', mane: '#f3dfae', harness: GREEN },
  },
};

function rider({ robe, mantle, looks }: Koenig): string[] {
  return [
    carved('M-30 6C-44 16-50 40-50 70L20 76Q44 84 66 74C60 50 54 14 36 4Z', mantle, 6, line('M38 62l3 14M50 62l4 14')),
    torso(robe, beads('M-2 30V54', 3, 8, YELLOW)),
    belt(SABLE),
    carved(
      'M27 63C28 78 16 84 6 96H-34C-28 80-16 68-4 66Z',
      robe,
      6,
      line('M8 72Q-4 78-10 90M18 72q-4 8-11 13'),
      cord('M-26 78Q-14 90 0 98', 3, YELLOW),
    ),
    armHolding({ colour: robe }, sceptre()),
    carved('M-38 12C-44 30-40 46-28 49L-12 50L-11 36L-24 33L-24 14Z', robe, 3),
    shape('M-12-5C-22 1-36 1-41 17C-28 29-10 28-1 23C10 29 32 28 43 16C38 1 24 0 14-6Z', WHITE),
    line('M-32 12v4M-23 17v4M-22 5v4M-13 18v4M12 19v4M24 17v4M24 4v4M34 11v4', 2.2),
    beads('M-14 2Q-2 28 17 1', 3, 4.6, YELLOW),
    disc(-1, 20, 4.4, mantle),
    onShoulders(head(looks), crown(RED)),
  ];
}

export function koenigHalf(suit: Suit): string {
  const koenig = KOENIGE[suit];
  return [
    hindquarters(koenig.horse),
    carved('M118 142H164Q172 150 170 164H118Z', koenig.mantle, 0, line('M160 142Q168 150 165 164', 3, YELLOW)),
    place({ x: 131, y: 80, scale: 0.86 }, ...rider(koenig)),
    place({ x: 0, y: 2 }, forehand(koenig.horse)),
    shape('M117 110l6 1l-2 15l-6-2z', WHITE, 1.2),
    fist({ x: 127, y: 117, scale: 0.85, flip: true, turn: 20 }),
    signsAt(suit, [{ x: 37, y: 41, scale: 1.04 }]),
  ].join('');
}
