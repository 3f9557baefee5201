import type { Suit } from '@/lib/engine';
import { BLUE, BROWN, GOLD, GREEN, RED, SABLE, WHITE, WOOD, YELLOW } from '../palette';
import { beads, carved, cord, disc, line, mirrored, place, scallops, shape } from '../pen';
import { signsAt } from '../suit-signs';
import {
  armAcross,
  armAkimbo,
  armHolding,
  armRaised,
  belt,
  onShoulders,
  ruff,
  shirtCollar,
  type Sleeve,
  torso,
} from '../figures/body';
import { beret, brimmedHat, feather, huntersHat, plume } from '../figures/hats';
import { head } from '../figures/head';
import { apple, crossbow, falcon, staff } from '../figures/props';

function falconer(): string[] {
  const cloth: Sleeve = { colour: RED };
  return [
    torso(RED, shape('M-12 0H12V92H-12Z', YELLOW, 1.2), beads('M-1 14V56', 2.4, 8, RED), belt(GREEN)),
    armRaised(cloth),
    armHolding({ ...cloth, glove: WOOD, cuff: WOOD }, falcon()),
    shape(scallops('-12,-5 -7,20 -10,78 -20,78 -19,26 -29,5', 8), WHITE, 1.3),
    shape(scallops('14,-6 31,4 20,26 20,78 10,78 7,20', 8), WHITE, 1.3),
    line('M-19 6v4M-14 20v4M-14 38v4M-15 56v4M21 5v4M14 20v4M14 38v4M15 56v4', 2),
    onShoulders(
      head({ hair: 'bob', colour: BROWN, beard: 'goatee' }),
      plume({ x: 6, y: -25, turn: 0, scale: 0.82 }, YELLOW),
      brimmedHat(GREEN, RED),
    ),
  ];
}

function steward(): string[] {
  const cloth: Sleeve = { colour: BLUE, puff: WHITE };
  return [
    torso(
      BLUE,
      cord('M-2 8Q-5 34-3 58', 5, YELLOW),
      line('M-19 24h10M-18 33h9M-17 42h8M2 24h13M2 33h12M2 42h11', 2, YELLOW),
    ),
    belt(RED),
    mirrored(armAkimbo(cloth)),
    armHolding(cloth, staff()),
    ruff(),
    onShoulders(head({ hair: 'short', colour: WOOD, beard: 'goatee' }), beret(RED), disc(-10, -17, 3.4, BLUE)),
  ];
}

function tell(): string[] {
  const cloth: Sleeve = { colour: YELLOW, cuff: RED, puff: RED };
  return [
    torso(YELLOW, line('M-2 10V58M-7 30l10 6l-10 6l10 6M3 30l-10 6l10 6l-10 6')),
    belt(),
    armHolding(cloth, place({ x: 0, y: 0, turn: -4, scale: 0.96 }, crossbow())),
    shirtCollar(),
    armAcross(cloth, place({ x: 0, y: 0, turn: 42, scale: 0.85 }, apple())),
    onShoulders(
      head({ hair: 'short', colour: BROWN, beard: 'full', face: 'stern' }),
      feather({ x: 12, y: -22, turn: -32, scale: 0.68 }, RED),
      huntersHat(),
    ),
  ];
}

function nobleman(): string[] {
  const cloth: Sleeve = { colour: GREEN };
  return [
    carved('M-30 6C-44 26-50 56-56 80H72C72 50 60 14 36 3Z', RED, 7, line('M-38 50l-6 26M50 56l5 22M40 60l2 18')),
    torso(
      GREEN,
      beads('M-2 22Q-4 40-3 56', 3, 8, YELLOW),
      shape('M-17 26q-3 11 1 22q3-11-1-22ZM11 26q-3 11-1 22q5-11 1-22Z', YELLOW, 0.9),
    ),
    belt(SABLE),
    armRaised(cloth),
    armAkimbo(cloth),
    shape('M12-6C24 0 42 0 50 18C36 24 18 18 10 9ZM-10-5C-20 1-34 0-41 14C-30 19-18 15-11 9Z', RED),
    cord('M-14 10Q-1 21 14 10', 1.6, YELLOW) + disc(-14, 10, 3.4, YELLOW) + disc(14, 10, 3.4, YELLOW),
    onShoulders(
      head({ hair: 'bob', colour: GOLD, beard: 'moustache' }),
      beret(SABLE),
      plume({ x: 13, y: -17, turn: 12, scale: 1.05 }, WHITE),
      disc(14, -16, 3.4, RED),
    ),
  ];
}

const OBERS: Record<Suit, () => string[]> = { H: falconer, S: steward, E: tell, L: nobleman };

export function oberHalf(suit: Suit): string {
  return place({ x: 117, y: 89 }, ...OBERS[suit]()) + signsAt(suit, [{ x: 42, y: 47, scale: 1.2 }]);
}
