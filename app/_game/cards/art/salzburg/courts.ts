import type { Suit } from '@/lib/engine';
import { sash, shirtCollar } from '../figures/body';
import {
  bicorne,
  capCrown,
  CHARGES,
  drum,
  fife,
  FRONTS,
  laceCollar,
  neckcloth,
  pike,
  sabre,
  scabbard,
  shield,
} from '../figures/gear';
import { beret, brimmedHat, crown, feather, furCap, helmet, plume } from '../figures/hats';
import { head } from '../figures/head';
import { king, type King } from '../figures/king';
import { fullFace, profile } from '../figures/other-heads';
import { sword } from '../figures/props';
import { LEFT_AKIMBO, POSES, RIGHT_AKIMBO, wholeSoldier, type WholeSoldier } from '../figures/soldier';
import { BLUE, BROWN, DARK_RED, GOLD, GREEN, GREY, RED, SABLE, WHITE, WOOD, YELLOW } from '../palette';
import { line, place, shape } from '../pen';
import { oldSignsAt } from '../suit-signs';
import { meadow } from './countryside';

const AT_HIS_KNEE = { x: -50, y: 150, scale: 1.35 };

const KOENIGE: Record<Suit, King> = {
  H: {
    robe: YELLOW,
    cloak: RED,
    cape: WHITE,
    throne: GREEN,
    head: [head({ hair: 'bob', colour: GREY, beard: 'flowing', face: 'old' }), crown(RED)],
    shield: shield(AT_HIS_KNEE, 'pointed', BLUE, CHARGES.anchor),
  },
  S: {
    robe: RED,
    cloak: BLUE,
    cape: WHITE,
    throne: GREEN,
    head: [place({ x: 2, y: 0 }, fullFace(BROWN, 'round')), crown(BLUE)],
    shield: shield(AT_HIS_KNEE, 'pointed', DARK_RED, CHARGES.gate),
  },
  E: {
    robe: GREEN,
    cloak: RED,
    cape: RED,
    throne: BLUE,
    head: [head({ hair: 'curls', colour: WOOD, beard: 'full', face: 'stern' }), crown(GREEN)],
    shield: shield(AT_HIS_KNEE, 'oval', BLUE, CHARGES.boss),
  },
  L: { robe: BLUE, cloak: GREEN, cape: WHITE, throne: DARK_RED, head: [profile(SABLE, 'full'), capCrown(RED)] },
};

const OBERS: Record<Suit, WholeSoldier> = {
  H: {
    coat: GREEN,
    front: FRONTS.waistcoat(RED),
    collar: neckcloth(),
    sleeves: { colour: GREEN, cuff: RED },
    head: [head({ hair: 'bob', colour: BROWN, beard: 'moustache' }), bicorne(SABLE, RED)],
    arms: POSES.drawingSword,
    plays: place({ x: -16, y: 36, turn: 118 }, sword()) + scabbard({ x: 24, y: 57, turn: -62, scale: 0.66, slim: 1.7 }),
    stance: 'marching',
    legwear: { breeches: YELLOW, trim: RED, stockings: SABLE, boots: true },
  },
  S: {
    coat: BLUE,
    front: FRONTS.buttons(YELLOW) + sash(RED),
    collar: laceCollar(),
    sleeves: { colour: BLUE, puff: YELLOW },
    head: [head({ hair: 'long', colour: WOOD, beard: 'goatee' })],
    arms: POSES.handOnSword,
    wears: scabbard({ x: 39, y: 69, turn: -16 }),
    stance: 'standing',
    legwear: { breeches: RED, trim: YELLOW, stockings: WHITE },
  },
  E: {
    coat: YELLOW,
    front: FRONTS.slashes(RED),
    belt: RED,
    collar: shirtCollar(),
    sleeves: { colour: GREEN, puff: YELLOW },
    head: [
      plume({ x: 1, y: -28, scale: 0.76, turn: 8 }, RED),
      head({ hair: 'hidden', colour: BROWN, beard: 'full', face: 'stern' }),
      helmet(),
    ],
    arms: [LEFT_AKIMBO, { elbow: [54, 50], hand: [60, 22], holds: sabre(), turn: 8 }],
    bears: shield({ x: -46, y: 56, scale: 1.25, turn: 6 }, 'oval', RED, CHARGES.boss),
    stance: 'marching',
    legwear: { breeches: BLUE, trim: YELLOW, stockings: WOOD, boots: true },
  },
  L: {
    coat: RED,
    front: FRONTS.waistcoat(WHITE) + sash(YELLOW),
    collar: neckcloth(),
    sleeves: { colour: RED, cuff: YELLOW },
    head: [head({ hair: 'curls', colour: GREY, beard: 'moustache' }), bicorne(SABLE, GREEN)],
    arms: POSES.drumming,
    wears: drum({ x: -30, y: 62, turn: -12, scale: 1.1 }),
    stance: 'marching',
    legwear: { breeches: BLUE, trim: YELLOW, stockings: WHITE },
  },
};

const UNTERS: Record<Suit, WholeSoldier> = {
  H: {
    coat: RED,
    front: FRONTS.buttons(YELLOW),
    collar: shirtCollar(),
    sleeves: { colour: RED, puff: WHITE },
    head: [
      head({ hair: 'short', colour: GOLD, beard: 'moustache' }),
      feather({ x: 10, y: -26, scale: 0.8, turn: -12 }, YELLOW),
      brimmedHat(GREEN, RED),
    ],
    arms: [{ elbow: [-50, 40], hand: [-62, 12], holds: pike(64, 124), turn: -3 }, RIGHT_AKIMBO],
    stance: 'standing',
    legwear: { breeches: GREEN, trim: YELLOW, stockings: WHITE },
  },
  S: {
    coat: GREEN,
    front: FRONTS.slashes(YELLOW),
    belt: RED,
    collar: shirtCollar(),
    sleeves: { colour: YELLOW, puff: RED },
    head: [
      head({ hair: 'curls', colour: SABLE, beard: 'moustache', face: 'stern' }),
      place({ x: 0, y: -1, scale: 0.88 }, beret(RED)),
    ],
    arms: POSES.swingingSabre,
    stance: 'lunging',
    legwear: { breeches: RED, trim: YELLOW, stockings: BLUE },
  },
  E: {
    coat: RED,
    front: FRONTS.waistcoat(GREEN),
    belt: SABLE,
    collar: neckcloth(),
    sleeves: { colour: RED, cuff: YELLOW },
    head: [
      head({ hair: 'bob', colour: BROWN, beard: 'moustache' }),
      feather({ x: 8, y: -28, scale: 0.8, turn: -24 }, WHITE),
      furCap(SABLE),
    ],
    arms: [{ elbow: [-46, 44], hand: [-56, 74], holds: sabre(), turn: 196 }, RIGHT_AKIMBO],
    stance: 'astride',
    legwear: { breeches: YELLOW, trim: RED, stockings: SABLE, boots: true },
  },
  L: {
    coat: BLUE,
    front: FRONTS.waistcoat(YELLOW),
    belt: RED,
    collar: neckcloth(),
    sleeves: { colour: BLUE, cuff: RED },
    head: [head({ hair: 'bob', colour: WOOD, beard: 'none', face: 'young' }), bicorne(SABLE, RED)],
    arms: POSES.fifing,
    plays: fife(),
    stance: 'standing',
    legwear: { breeches: RED, trim: YELLOW, stockings: WHITE },
  },
};

const TOP_LEFT = { x: 39, y: 41, scale: 1.04 };
const STEP = shape('M0 276H180V320H0Z', GREY, 1.2) + line('M0 301H180M30 301V320M70 301V320M110 301V320M150 301V320');

export const koenig = (suit: Suit): string =>
  STEP + place({ x: 100, y: 102, scale: 0.94 }, king(KOENIGE[suit], 'whole')) + oldSignsAt(suit, [TOP_LEFT]);

export const ober = (suit: Suit): string =>
  meadow(295) + place({ x: 101, y: 96, scale: 0.94 }, wholeSoldier(OBERS[suit])) + oldSignsAt(suit, [TOP_LEFT]);

/** His sign lies between his feet where he stands wide, and else to their left. */
export function unter(suit: Suit): string {
  const figure = UNTERS[suit];
  const [x, signX] = figure.stance === 'standing' ? [106, 39] : [88, 89];
  return (
    meadow(282) +
    place({ x, y: 96, scale: 0.94 }, wholeSoldier(figure)) +
    oldSignsAt(suit, [{ x: signX, y: 269, scale: 1.04 }])
  );
}
