import { BROWN, GOLD, GRAPE, GREEN, RED, STEEL, WHITE, WOOD, YELLOW } from '../palette';
import { beads, carved, cord, define, disc, line, place, type Placement, shape, stamp, wash } from '../pen';

/** The arched landscape behind every season. No other card has a background, which sets the Sau apart. */
export function landscape(sky: string, ground: string, ...details: string[]): string {
  return carved(
    'M10 164V102C26 56 174 56 190 102V164Z',
    sky,
    0,
    shape('M4 124L28 98L38 108L48 100L80 126L130 118L152 96L164 108L174 101L198 124V164H4Z', WHITE, 1),
    wash('M28 98l-2 11l8 14h30L48 100l-1 9l3 8L38 108ZM152 96l-2 12l8 16h40L174 101l-1 9l3 8Z', 'url(#hatch)'),
    shape('M4 126Q40 114 100 128Q160 114 196 124V166H4Z', ground, 1),
    ...details,
  );
}

export function blossoms(id: string, colour: string, places: readonly Placement[]): string {
  const petals = 'M0-5A3 3 0 1 1 4.8-1.5A3 3 0 1 1 3 4A3 3 0 1 1-3 4A3 3 0 1 1-4.8-1.5A3 3 0 1 1 0-5Z';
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
    shape('M-2-14C13-18 15-42-2-45Q-12-46-20-39C-13-59 18-58 22-36C24-22 12-12 2-10Z', WHITE, 2.2) +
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

export function strawHat(): string {
  return (
    shape('M-14-18C-14-38 18-38 19-16Z', YELLOW) +
    cord('M-13-22Q2-26 18-20', 3, RED) +
    shape('M-33-10C-24-24 24-24 37-6C20-8 12-14-2-14C-14-14-22-8-33-10Z', YELLOW) +
    line('M-24-13Q2-22 28-11', 1, GOLD)
  );
}

export function vineLeaves(places: readonly Placement[]): string {
  const leaf =
    shape('M0 5Q-6 10-9 3L-6 1Q-11-2-9-6L-4-5Q-4-9 0-11Q4-9 4-5L9-6Q11-2 6 1L9 3Q6 10 0 5Z', GREEN, 1) +
    line('M0 5V-7M-6-3L0 3L6-3', 0.7, YELLOW);
  return define('vine', leaf) + places.map((at) => stamp('vine', at)).join('');
}

export function goblet(): string {
  return (
    shape('M-12-32H12Q13-14 2-11V10L9 14H-9L-2 10V-11Q-13-14-12-32Z', YELLOW, 1.4) +
    shape('M-12-32q12-6 24 0q-12 6-24 0Z', RED, 1.1)
  );
}

export function firewood(): string {
  return cord('M-20 30L-62-14M-24 34L-68-2M-16 26L-50-20M-56-8l-12-5M-44-12l1-11', 3.6, WOOD);
}
