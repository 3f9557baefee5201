import type { Point } from '../figures/limbs';
import { BLUSH, BROWN, GOLD, INK, SABLE, SKIN, WHITE, YELLOW } from '../palette';
import { cord, disc, line, place, shape, type Placement } from '../pen';

/** One of the small people in a scene, 70 tall and looking to the left. The origin is on the ground. */
export interface Villager extends Placement {
  coat: string;
  /** Makes it a woman. */
  skirt?: string;
  pose?: keyof typeof LEGS;
  /** Where the forward hand is, from the neck. */
  hand?: Point;
  holds?: string;
}

const LEGS = {
  standing: { neck: -52, thighs: 'M-3-28L-4-16M3-28L4-16', shins: 'M-4-16V-3M4-16L5-3', shoes: 'M-3-1h-6M5-1h5' },
  walking: {
    neck: -52,
    thighs: 'M-2-28L-8-17M2-28L4-16',
    shins: 'M-8-17L-10-3M4-16L12-4',
    shoes: 'M-9-1h-6M13-3l-4 2',
  },
  seated: { neck: -44, thighs: 'M2-21L-14-20', shins: 'M-14-20L-13-3M-13-19L-21-4', shoes: 'M-12-1h-5M-21-2h-6' },
  resting: { neck: -28, thighs: 'M2-5L-14-13M2-4H-14', shins: 'M-14-13L-22-3M-14-4H-31', shoes: 'M-22-1h-4M-33-3v-5' },
};

function headOf(isWoman: boolean): string {
  const hair = isWoman ? disc(7, -9, 3.6, GOLD, 1) + disc(1, -8, 7, GOLD, 1) : disc(1.5, -7, 6.6, BROWN, 1);
  const hat = isWoman
    ? shape('M-10-10Q-7-13-5-13Q-1-20 5-14Q8-14 10-12Q0-10-10-10Z', YELLOW, 1)
    : shape('M-10-10L-5-13L-3-19H4L6-13L11-10Q0-12-10-10Z', SABLE, 1);
  const face =
    shape('M-5-11L-6-7L-8-4.5L-6-4Q-6 1-1 0Q4-1 3-11Z', SKIN, 0.9) +
    disc(-3.2, -7, 0.9, INK, 0) +
    disc(-1, -3.6, 1.5, BLUSH, 0);
  return hair + face + hat;
}

export function villager({ coat, skirt, pose = 'standing', hand = [-13, 18], holds = '', ...at }: Villager): string {
  const { neck, thighs, shins, shoes } = LEGS[pose];
  const sleeve = skirt ? WHITE : coat;
  const below = skirt
    ? shape('M-5-36Q-14-22-14-4Q0 0 15-4Q14-22 5-36Z', skirt, 1.2) + shape('M-5-35Q-11-22-11-9L0-8L1-35Z', WHITE, 0.9)
    : cord(shins, 3.2, WHITE) + cord(thighs, 5.4, BROWN);
  const body = skirt ? 'M-3 0Q-9 3-5 17H5Q9 3 3 0Z' : 'M-3 0Q-9 2-7 14L-8 26H11L7 14Q9 2 3 0Z';
  const [x, y] = hand;
  return place(
    at,
    below,
    line(shoes, 3.6),
    place(
      { x: 0, y: neck },
      cord(`M-4 5Q-8 ${14 + y / 6} ${x} ${y}`, 3.4, sleeve),
      shape(body, coat, 1.2),
      line('M-3 5v10', 1.2, YELLOW),
      cord('M4 5Q13 14 5 19', 3.4, sleeve),
      disc(3, 20, 2.2, SKIN, 0.8),
      headOf(skirt !== undefined),
      place({ x, y }, holds, disc(0, 0, 2.3, SKIN, 0.8)),
    ),
  );
}
