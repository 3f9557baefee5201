import type { Suit } from '@/lib/engine';
import { ruff, sash, shirtCollar } from '../figures/body';
import { CHARGES, drum, fife, FRONTS, laceCollar, pike, sabre, scabbard, shield } from '../figures/gear';
import { beret, brimmedHat, crown, feather, plume } from '../figures/hats';
import { head } from '../figures/head';
import { king, type King } from '../figures/king';
import { fullFace, profile } from '../figures/other-heads';
import { sword } from '../figures/props';
import { LEFT_AKIMBO, POSES, RIGHT_AKIMBO, soldier, type Soldier } from '../figures/soldier';
import { BLUE, BROWN, DARK_RED, GOLD, GREEN, GREY, RED, SABLE, WHITE, WOOD, YELLOW } from '../palette';
import { place } from '../pen';
import { oldSignsAt } from '../suit-signs';

const KOENIGE: Record<Suit, King> = {
  H: {
    robe: RED,
    cloak: RED,
    cape: WHITE,
    throne: BLUE,
    head: [place({ x: 2, y: 0 }, fullFace(WOOD, 'forked')), crown(RED)],
  },
  S: {
    robe: YELLOW,
    cloak: BLUE,
    cape: WHITE,
    throne: GREEN,
    head: [place({ x: 2, y: 0 }, fullFace(GREY, 'round')), crown(BLUE)],
  },
  E: {
    robe: GREEN,
    cloak: RED,
    cape: GREEN,
    throne: BLUE,
    head: [head({ hair: 'bob', colour: BROWN, beard: 'full', face: 'stern' }), crown(GREEN)],
  },
  L: { robe: BLUE, cloak: GREEN, cape: WHITE, throne: DARK_RED, head: [profile(GOLD, 'full'), crown(RED)] },
};

const OBERS: Record<Suit, Soldier> = {
  H: {
    coat: GREEN,
    front: FRONTS.buttons(YELLOW),
    belt: RED,
    collar: ruff(),
    sleeves: { colour: GREEN, puff: YELLOW },
    head: [
      head({ hair: 'bob', colour: BROWN, beard: 'goatee' }),
      plume({ x: 6, y: -27, scale: 0.8 }, RED),
      brimmedHat(BLUE, YELLOW),
    ],
    arms: POSES.drawingSword,
    plays: place({ x: -16, y: 36, turn: 118 }, sword()) + scabbard({ x: 24, y: 57, turn: -62, scale: 0.7, slim: 1.6 }),
  },
  S: {
    coat: BLUE,
    front: FRONTS.buttons(YELLOW) + sash(RED),
    collar: laceCollar(),
    sleeves: { colour: YELLOW, puff: BLUE },
    head: [profile(BROWN, 'pointed')],
    arms: POSES.handOnSword,
    wears: scabbard({ x: 39, y: 69, turn: -16 }),
  },
  E: {
    coat: RED,
    front: FRONTS.slashes(YELLOW),
    belt: SABLE,
    collar: shirtCollar(),
    sleeves: { colour: RED, puff: WHITE },
    head: [
      head({ hair: 'short', colour: SABLE, beard: 'full', face: 'stern' }),
      plume({ x: -2, y: -28, scale: 0.72 }, WHITE),
      beret(GREEN),
    ],
    arms: [LEFT_AKIMBO, { elbow: [54, 52], hand: [50, 26], holds: sword(), turn: -3 }],
    bears: shield({ x: -42, y: 46, scale: 1.25, turn: 6 }, 'pointed', BLUE, CHARGES.lozenges),
  },
  L: {
    coat: RED,
    front: FRONTS.buttons(YELLOW) + sash(WHITE),
    collar: ruff(),
    sleeves: { colour: BLUE, puff: YELLOW },
    head: [
      head({ hair: 'curls', colour: WOOD, beard: 'moustache' }),
      plume({ x: 6, y: -27, scale: 0.8 }, YELLOW),
      brimmedHat(SABLE, RED),
    ],
    arms: POSES.drumming,
    wears: drum({ x: -26, y: 56, turn: -12 }),
  },
};

const UNTERS: Record<Suit, Soldier> = {
  H: {
    coat: RED,
    front: FRONTS.slashes(WHITE),
    collar: shirtCollar(),
    sleeves: { colour: RED, puff: YELLOW },
    head: [
      head({ hair: 'short', colour: GOLD, beard: 'moustache' }),
      feather({ x: 10, y: -26, scale: 0.8, turn: -8 }, WHITE),
      beret(GREEN),
    ],
    arms: [
      { elbow: [-38, 46], hand: [-12, 22], holds: '', turn: -45 },
      { elbow: [52, 42], hand: [20, 54], holds: '', turn: -45 },
    ],
    plays: place({ x: -12, y: 22, turn: -45 }, pike(76, 100)),
  },
  S: {
    coat: YELLOW,
    front: FRONTS.slashes(RED),
    belt: BLUE,
    collar: shirtCollar(),
    sleeves: { colour: RED, puff: YELLOW },
    head: [
      head({ hair: 'curls', colour: SABLE, beard: 'moustache', face: 'stern' }),
      place({ x: 0, y: -1, scale: 0.88 }, beret(BLUE)),
    ],
    arms: POSES.swingingSabre,
  },
  E: {
    coat: YELLOW,
    front: FRONTS.buttons(RED),
    collar: ruff(),
    sleeves: { colour: GREEN, wide: true, cuff: RED },
    head: [
      head({ hair: 'bob', colour: WOOD, beard: 'goatee' }),
      plume({ x: 4, y: -27, scale: 0.82 }, BLUE),
      beret(RED),
    ],
    arms: [{ elbow: [-42, 44], hand: [-40, 12], holds: sabre(), turn: -14 }, RIGHT_AKIMBO],
  },
  L: {
    coat: BLUE,
    front: FRONTS.slashes(YELLOW),
    belt: RED,
    collar: shirtCollar(),
    sleeves: { colour: YELLOW, puff: RED },
    head: [
      head({ hair: 'bob', colour: BROWN, beard: 'none', face: 'young' }),
      plume({ x: 6, y: -27, scale: 0.8 }, WHITE),
      brimmedHat(RED, GREEN),
    ],
    arms: POSES.fifing,
    plays: fife(),
  },
};

const HIGH = { x: 54, y: 37, scale: 0.9 };

export const koenigHalf = (suit: Suit): string =>
  place({ x: 106, y: 88, scale: 0.88 }, king(KOENIGE[suit], 'half')) + oldSignsAt(suit, [HIGH]);

export const oberHalf = (suit: Suit): string =>
  place({ x: 107, y: 88, scale: 0.88 }, soldier(OBERS[suit])) + oldSignsAt(suit, [HIGH]);

export const unterHalf = (suit: Suit): string =>
  place({ x: 107, y: 88, scale: 0.88 }, soldier(UNTERS[suit])) + oldSignsAt(suit, [{ x: 34, y: 128, scale: 0.98 }]);
