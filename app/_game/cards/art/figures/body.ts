import { BROWN, SKIN, WHITE, YELLOW } from '../palette';
import { carved, cord, line, mirrored, place, type Placement, scallops, shape } from '../pen';

// A body's origin is the pit of the neck; the belt is at y = 60. Left and right are the viewer's.

const TORSO = 'M-11-4C-18 2-28 2-33 8C-34 30-29 48-26 60L-33 92H35L27 60C31 45 35 28 35 8C29 2 19 1 13-5Z';

export function torso(colour: string, ...details: string[]): string {
  return carved(TORSO, colour, 11, line('M-18 66l-4 16M-8 67l-1 14M8 67l2 14M18 66l4 16'), ...details);
}

export function belt(colour = BROWN): string {
  return (
    shape('M-27 55Q0 61 28 55V63Q0 69-27 63Z', colour, 1.3) + shape('M-9 56h12v12h-12zM-6 59v6h6v-6z', YELLOW, 1.1)
  );
}

export function shirtCollar(): string {
  return shape('M-10-6L-20 4L-9 14L-2 4L8 15L22 3L13-7Q8 2-2 4Q-8 1-10-6Z', WHITE, 1.3);
}

export function ruff(): string {
  return (
    shape(scallops('-14,-7 16,-9 23,0 14,8 -1,11 -14,8 -20,0', 6), WHITE, 1.3) +
    line('M-10 0l-6 3M-6 3l-4 5M-1 4v6M5 3l3 5M10 0l6 5M13-3l7 2', 0.8)
  );
}

/** Closed round something upright that passes through its origin. */
export function fist(at: Placement, colour = SKIN): string {
  return place(
    at,
    shape(
      'M8-5C5-9 0-9-4-8C-8-8-9-4.5-7-4C-10-3-9.5 0-7.5 0C-9.5 1-9 4-6.5 4C-8 6-6 8.5-3 8.5C3 10 9 7 9 1Z',
      colour,
      1.3,
    ),
    line('M-7 0H0M-6.5 4H0M-7-4H-3', 0.8),
    shape('M7-6C4-11-2-11-4-7C-4-4 0-5 2-3', colour, 1.1),
  );
}

/** Reaches left from the wrist at its origin, thumb up. */
export function openHand(at: Placement, colour = SKIN): string {
  return place(
    at,
    shape(
      'M1-4.5C-4-5-6-9-10-11C-13-12-14-10-12-8L-9.5-5L-21-6C-24-6-24-3-22-2.6C-25-2-24.5 1-22 1C-23.5 2.5-22 4.5-19.5 4C-20 6-18 7-15 7C-9 8-4 6 1 4.5Z',
      colour,
      1.3,
    ),
    line('M-22-2.6l9 .8M-22 1l9 .3M-19.5 4h6', 0.8),
  );
}

export interface Sleeve {
  colour: string;
  cuff?: string;
  /** Drawn inside the sleeve's outline, in the coordinates of an arm on the right. */
  trim?: string;
  glove?: string;
  /** The colour that shows through the slashes of a puffed shoulder. */
  puff?: string;
}

function puffed(colour: string, slashes: string): string {
  return (
    shape('M26 4C38-1 50 8 49 23C45 30 35 33 28 30C24 22 23 11 26 4Z', colour) +
    shape('M29 8Q26 19 31 28Q34 18 29 8ZM34 6Q34 18 39 27Q41 15 34 6ZM39 7Q43 14 45 23Q48 13 39 7Z', slashes, 0.9)
  );
}

function sleeve(path: string, folds: string, cuffPath: string, cloth: Sleeve): string {
  const { colour, cuff = WHITE, trim = '', puff } = cloth;
  return (
    carved(path, colour, 5, trim, line(folds)) +
    (puff === undefined ? '' : puffed(colour, puff)) +
    shape(cuffPath, cuff, 1.3)
  );
}

/** On the right, hand on hip. */
export function armAkimbo(cloth: Sleeve): string {
  return (
    openHand({ x: 34, y: 58, turn: -14, scale: 0.9 }, cloth.glove) +
    sleeve(
      'M30 5C44 5 50 18 55 29C59 36 64 42 61 48C56 56 46 61 38 64L33 52C37 49 41 46 44 42C38 38 32 33 28 26C26 18 26 10 30 5Z',
      'M44 42l8-1M44 42l6 5M35 20q3 9 10 14',
      'M31 52L36 49.5L42 63L36 65Z',
      cloth,
    )
  );
}

/** On the right, gripping `held`, which is drawn about the fist. */
export function armHolding(cloth: Sleeve, held: string): string {
  return (
    sleeve(
      'M29 5C42 5 46 18 47 37L50 31L63 35C62 46 58 62 47 63C37 63 33 50 29 36C26 24 25 12 29 5Z',
      'M47 37L45 50M45 45l-5 5M35 20q0 12 5 20',
      'M50 28L65 32L63 38L48 34Z',
      cloth,
    ) +
    place({ x: 56, y: 22 }, held) +
    fist({ x: 57, y: 22 }, cloth.glove)
  );
}

/** On the left, lifting an open hand towards a high sign. */
export function armRaised(cloth: Sleeve): string {
  return (
    openHand({ x: -65, y: 16, turn: 42, scale: 1.05 }, cloth.glove) +
    mirrored(
      sleeve(
        'M29 5C41 6 45 20 50 32L60 15L71 23C67 36 61 55 51 56C42 56 34 42 28 32C25 22 25 12 29 5Z',
        'M50 32l1 12M50 38l-5 6M34 20q2 10 8 18',
        'M60 11L74 21L70 26L57 17Z',
        cloth,
      ),
    )
  );
}

/** On the left, bent across the chest. The hand grips `held`, or lies flat without it. */
export function armAcross(cloth: Sleeve, held?: string): string {
  const hand =
    held === undefined
      ? openHand({ x: -11, y: 42, turn: -28, flip: true }, cloth.glove)
      : place({ x: -3, y: 39 }, held) + fist({ x: -3, y: 39, flip: true }, cloth.glove);
  return (
    hand +
    mirrored(
      sleeve(
        'M29 5C42 6 45 24 47 40C49 52 46 60 36 59C28 58 20 54 12 50L16 37C21 39 25 40 30 41C27 30 24 14 29 5Z',
        'M30 41l8 3M30 41l7-3M34 18q3 8 3 14',
        'M14 35L19 37L14 52L9 49Z',
        cloth,
      ),
    )
  );
}

export function sash(colour: string): string {
  return cord('M-26 4Q-6 36 28 54', 7, colour);
}

/** Sets a head and what it wears on a body. Heads are a little large, so that they read on a small card. */
export function onShoulders(...parts: string[]): string {
  return place({ x: 0, y: -29, scale: 1.08 }, ...parts);
}
