import { INK, WHITE, YELLOW } from '../palette';
import { beads, carved, cord, disc, line, shape, wash } from '../pen';

// Drawn in the card's own coordinates, walking left with an arched neck.

export interface Horse {
  coat: string;
  mane: string;
  harness: string;
}

const HEAD_AND_NECK =
  'M58 84C48 87 42 93 38 102C33 112 24 123 17 131C12 136 13 143 18 145C21 150 29 150 33 145C38 139 44 136 50 134C58 134 64 130 67 123C72 136 68 150 61 164H128C124 116 98 76 58 84Z';
const MANE =
  'M57 84C70 72 92 76 104 90C116 102 124 122 127 144Q119 141 116 133Q115 140 117 146Q107 138 106 123Q103 128 104 134Q96 124 96 110Q92 114 93 120Q85 112 85 99Q81 102 81 108Q74 101 73 92Q64 92 57 84Z';

/** What lies behind the rider: the back and the croup. */
export function hindquarters({ coat }: Horse): string {
  return carved('M110 142C130 146 146 140 162 138C182 136 192 148 192 164H110Z', coat, 6);
}

export function forehand({ coat, mane, harness }: Horse): string {
  return [
    shape('M49 91C44 85 44 77 47 71C53 75 56 81 56 87Z', coat, 1.4),
    carved(
      HEAD_AND_NECK,
      coat,
      0,
      wash('M44 95C38 108 28 122 18 135L10 130L36 94Z', WHITE),
      wash('M12 134Q28 130 36 146L22 156Z', INK, 0.18),
      wash('M52 134Q70 128 69 108C82 124 80 146 72 164H50Z', 'url(#hatch)'),
      line('M67 123C70 116 68 110 65 106M50 134C46 130 45 124 47 119M88 132Q92 146 88 156', 1.1),
      cord('M62 147Q84 160 122 148', 5, harness),
      beads('M71 151Q90 158 120 149', 2.2, 9, YELLOW),
    ),
    shape(MANE, mane, 1.4),
    line('M70 83Q80 88 81 100M82 84Q93 94 93 110M96 92Q105 104 105 122M109 106Q116 118 116 131', 0.8),
    shape('M58 92C55 85 58 76 64 71C68 78 68 86 65 93', coat, 1.4),
    line('M62 89Q61 83 63.5 78', 1),
    shape('M57 85C46 84 37 92 35 104Q41 101 44 97Q44 101 43 103Q54 97 57 85Z', mane, 1.2),
    shape('M43 110Q46 104 53 106Q51 112 43 110Z', INK, 0.9),
    disc(47.5, 107.5, 0.9, WHITE, 0),
    shape('M19 137q0-5 5-4q0 4-5 4Z', INK, 0.8),
    line('M18 145Q25 145 30 139', 1.2),
    cord('M66 95Q58 120 34 137M26 121Q35 126 41 137M65 98L48 96', 2.2, harness),
    disc(65, 98, 3.4, YELLOW),
    cord('M33 139C58 156 96 140 128 114', 1.8, harness),
    disc(33, 139, 3, YELLOW),
  ].join('');
}
