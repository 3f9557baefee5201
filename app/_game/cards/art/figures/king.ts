import { SABLE, WHITE, YELLOW } from '../palette';
import { beads, carved, cord, disc, line, mirrored, shape, wash } from '../pen';
import { belt, onShoulders, torso } from './body';
import { orb } from './gear';
import { handOf, shoe, sleeveOf, type Arm } from './limbs';
import { sceptre } from './props';
import { LEFT_SHOULDER, RIGHT_SHOULDER } from './soldier';

/** A seated König, in a body's coordinates. */
export interface King {
  robe: string;
  cloak: string;
  /** The colour of the cape on his shoulders. A white one is ermine. */
  cape: string;
  throne: string;
  head: string[];
  /** Where he has one, his free hand rests on it instead of holding the orb. */
  shield?: string;
}

const WITH_SCEPTRE: Arm = { elbow: [52, 52], hand: [46, 28], holds: sceptre(), turn: 3 };
const WITH_ORB: Arm = { elbow: [-50, 50], hand: [-24, 62], holds: orb() };
const ON_SHIELD: Arm = { elbow: [-54, 54], hand: [-52, 100], holds: '', turn: 80 };

function throneBack(cushion: string): string {
  const post =
    shape('M56-12h10V130H56Z', YELLOW, 1.4) + line('M56-4h10M56 0h10M61 6V120', 0.9) + disc(61, -18, 7, YELLOW, 1.4);
  const rail = 'M-58-2C-44-6-44-30 0-32C44-30 44-6 58-2';
  return (
    carved(`${rail}V120H-58Z`, cushion, 0, beads('M-50 60V6C-38 0-36-20 0-22C36-20 38 0 50 6V60', 1.6, 9, YELLOW)) +
    cord(rail, 5, YELLOW) +
    post +
    mirrored(post)
  );
}

function capeOf(colour: string): string {
  const trim =
    colour === WHITE
      ? line('M-34 15v4M-25 22v4M-24 7v4M-14 23v4M13 24v4M25 22v4M25 7v4M36 15v4', 2.2)
      : line('M-40 19C-28 31-10 30-1 25C10 31 32 30 42 18', 2.6, YELLOW);
  return (
    shape('M-12-5C-24 1-38 1-44 21C-30 35-10 34-1 29C10 35 32 34 46 20C40 1 26 0 14-6Z', colour) +
    trim +
    beads('M-16 4Q-1 46 18 3', 3, 4.6, YELLOW)
  );
}

function lap({ robe, cloak }: King): string[] {
  const leg = shape('M52 118h20v10H52ZM56 128h12q5 26-3 48l6 22H53l6-22q-8-22-3-48Z', YELLOW, 1.4);
  return [
    shape('M-58 120H58V196H-58Z', SABLE),
    leg + mirrored(leg),
    shoe([-15, 192], false),
    shoe([17, 192], true),
    carved(
      'M-28 62C-34 76-54 88-52 108C-48 134-34 160-40 190Q-20 198 0 192Q22 198 42 190C36 160 50 134 54 108C56 88 36 76 30 62Z',
      robe,
      11,
      wash('M-14 106Q0 114 16 106L8 190H-6Z', 'url(#hatch)'),
      line('M-46 100C-40 86-16 88-14 106L-6 186M48 100C42 86 18 88 16 106L8 186', 1.5),
      line('M-24 76Q0 92 26 76M-13 110Q1 122 15 110M-11 128Q1 140 13 128M-36 116Q-26 150-26 182'),
      line('M-40 103q6-8 15-5', 2.2, WHITE),
      cord('M-46 184Q-20 192 0 186Q22 192 48 184', 6, YELLOW),
    ),
    carved(
      'M44 64C62 80 66 104 60 128C56 156 60 180 62 200Q46 204 34 196C36 166 44 140 45 112Q48 88 28 68Z',
      cloak,
      7,
      line('M55 110Q48 150 50 194'),
    ),
    cord('M30 68Q48 88 45 112C44 140 36 166 34 196', 6, WHITE),
    line('M40 82l1 4M45 104v4M44 126v4M39 150v4M36 174v4', 2.2),
  ];
}

/** To the hips, or at full length with his soles at y = 206. */
export function king(figure: King, length: 'half' | 'whole'): string {
  const { robe, cloak, cape, throne, head, shield } = figure;
  const left = shield ? ON_SHIELD : WITH_ORB;
  const sleeves = { colour: cloak, cuff: YELLOW, wide: true };
  return [
    throneBack(throne),
    carved('M-34 8C-50 30-56 70-54 122H56C58 70 52 30 36 8Z', cloak, 8),
    torso(robe, cord('M-1 20V92', 7, YELLOW), beads('M-1 38V56', 2.6, 8, cloak)),
    ...(length === 'whole' ? lap(figure) : []),
    belt(SABLE),
    sleeveOf(LEFT_SHOULDER, left, sleeves),
    sleeveOf(RIGHT_SHOULDER, WITH_SCEPTRE, sleeves),
    capeOf(cape),
    onShoulders(...head),
    shield,
    handOf(left),
    handOf(WITH_SCEPTRE),
  ].join('');
}
