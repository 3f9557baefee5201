import { BROWN, GOLD, GRAPE, GREEN, INK, RED, STEEL, WHITE, WOOD, YELLOW } from '../palette';
import { beads, carved, cord, define, disc, line, place, type Placement, scallops, shape, stamp } from '../pen';

/** The arched landscape behind every season. No other card has a background, which sets the Sau apart. */
export function landscape(sky: string, ground: string, ...details: string[]): string {
  return carved(
    'M10 164V104C10 66 60 76 70 44C78 16 122 16 130 44C140 76 190 66 190 104V164Z',
    sky,
    0,
    shape('M4 124L28 94L38 104L48 96L80 126L130 118L152 92L164 104L174 97L198 124V164H4Z', WHITE, 1),
    line('M28 94l-2 12l5 7M48 96l-1 9l5 6M152 92l-2 12l5 8M174 97l-1 9l5 6', 0.8),
    shape('M4 126Q40 114 100 128Q160 114 196 124V166H4Z', ground, 1),
    ...details,
  );
}

export function blossoms(id: string, colour: string, places: readonly Placement[]): string {
  const petals = scallops(
    [
      [0, -5],
      [4.8, -1.5],
      [3, 4],
      [-3, 4],
      [-4.8, -1.5],
    ],
    6,
  ).replaceAll(/3\.\d 3\.\d 0 0/g, '3 3 0 1');
  return (
    define(id, shape(petals, colour, 1), disc(0, 0, 2.2, YELLOW, 0.8)) + places.map((at) => stamp(id, at)).join('')
  );
}

export function sheaf(at: Placement): string {
  const ear =
    shape('M0-30C-6-36-5-48 0-54C5-48 6-36 0-30Z', YELLOW, 1.1) +
    line('M-3-37l3 3l3-3M-3-42l3 3l3-3M-2-47l2 3l2-3M0-54v-6', 0.7);
  const ears = [-30, 30, -18, 18, -6, 6].map((turn) => stamp('ear', { x: 0, y: 0, turn }));
  const innerEars = [-22, 22, 0].map((turn) => stamp('ear', { x: 0, y: 12, turn }));
  return place(
    at,
    define('ear', ear),
    carved(
      'M-18-28Q-8-10-8 2Q-10 16-19 32H19Q10 16 8 2Q8-10 18-28L0-34Z',
      YELLOW,
      4,
      line('M-10-28Q0 2-11 32M-3-30Q0 2-4 32M4-30Q1 2 3 32M11-28Q2 2 10 32', 0.8),
    ),
    ...ears,
    ...innerEars,
    cord('M-8 2Q0 5 8 2', 4, RED),
  );
}

export function sickle(): string {
  return (
    shape('M-2-14C16-18 18-44-2-47Q-12-48-19-40C-12-58 16-57 20-36C22-22 12-12 2-10Z', STEEL, 1.4) +
    cord('M0-13V12', 4, BROWN)
  );
}

export function grapes(at: Placement): string {
  return place(at, beads('M-9 0H9M-6 6H6M-3 12H3M0 18h.1M-6-5H6', 5.6, 5.99, GRAPE), line('M0-8q0-5 4-7', 1.8, GREEN));
}

export function vat(at: Placement): string {
  return place(
    at,
    beads('M-38-3H40', 6.4, 6.8, GRAPE),
    beads('M-28-8H-8M14-8H34', 6.4, 6.8, GRAPE),
    carved(
      'M-46 0Q0 6 46 0L41 40H-41Z',
      WOOD,
      10,
      line('M-34 0l3 40M-21 0l2 40M-7 0v40M7 0v40M21 0l-2 40M34 0l-3 40'),
      cord('M-48 8Q0 15 48 8M-46 23Q0 30 46 23', 3, STEEL),
    ),
  );
}

export function fir(at: Placement): string {
  return place(
    at,
    shape('M-2 0h4v8h-4z', BROWN, 1),
    shape('M0-48L9-31L5-31L14-15L9-15L19 2Q0 6-19 2L-9-15L-14-15L-5-31L-9-31Z', GREEN, 1.4),
    shape(
      'M0-48L6-36Q3-33 0-36Q-3-33-6-36ZM-6-29H6L10-22Q6-19 3-22Q0-18-3-22Q-6-19-10-22ZM-10-13H10L14-6Q9-2 5-6Q0-1-5-6Q-9-2-14-6Z',
      WHITE,
      0.8,
    ),
  );
}

export function lantern(): string {
  return (
    line('M-5 14Q0-4 5 14', 1.4) +
    shape('M-9 18H9L7 36H-7Z', YELLOW, 1.5) +
    shape('M-11 18L0 10L11 18ZM-9 36H9v3H-9Z', INK, 1) +
    shape('M0 22C5 28 3 33 0 33C-3 33-5 28 0 22Z', RED, 0)
  );
}

export function strawHat(): string {
  return (
    shape('M-14-18C-14-38 18-38 19-16Z', YELLOW) +
    cord('M-13-22Q2-26 18-20', 3, RED) +
    shape('M-33-10C-24-24 24-24 37-6C20-8 12-14-2-14C-14-14-22-8-33-10Z', YELLOW) +
    line('M-24-13Q2-22 28-11', 1, GOLD)
  );
}
