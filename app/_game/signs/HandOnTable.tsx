import type { ReactNode } from 'react';
import { BROWN, GREEN, SKIN, WHITE, WOOD, YELLOW } from '@/app/_game/cards/art/palette';
import type { HandGesture } from '@/lib/house/signs/gestures';

/** The right hand, palm down, with the fingers towards the viewer: each one's root, angle and length. */
const FINGERS = [
  { id: 'little', x: 72, y: 143, angle: 27, length: 33 },
  { id: 'ring', x: 86, y: 149, angle: 10, length: 39 },
  { id: 'middle', x: 102, y: 150, angle: -2, length: 43 },
  { id: 'index', x: 117, y: 148, angle: -15, length: 40 },
  { id: 'thumb', x: 122, y: 128, angle: -62, length: 40 },
] as const;

function FlatHand({ tapping }: { tapping: HandGesture }): ReactNode {
  return (
    <>
      <path d="M79 112Q64 128 64 146L86 158h32l9-14V124l-9-12Z" fill={SKIN} stroke="none" />
      <path d="M79 112Q66 126 65 140M118 112l8 9M124 136l1 10" fill="none" />
      {FINGERS.map(({ id, x, y, angle, length }) => (
        <g key={id} transform={`translate(${x} ${y}) rotate(${angle})`}>
          <path d={`M-8 0V${length - 8}a8 8 0 0 0 16 0V0`} fill={id === tapping ? YELLOW : SKIN} />
          <rect x={-4} y={length - 13} width={8} height={9} rx={3.5} fill={WHITE} strokeWidth={1} />
          {id === tapping && <path d="M0-16V-3M-6-9l6 7 6-7" fill="none" strokeWidth={3} />}
        </g>
      ))}
    </>
  );
}

const Fist = (): ReactNode => (
  <>
    <path d="M79 112Q62 128 63 150h72q2-24-17-38Z" fill={YELLOW} />
    {[63, 81, 99, 117].map((x) => (
      <path key={x} d={`M${x} 150v18a9 9 0 0 0 18 0v-18a9 7 0 0 0-18 0Z`} fill={YELLOW} />
    ))}
    <path d="M129 127q20 13 17 36q-3 19-30 22q-14 0-13-9q1-6 12-7q15-2 15-17" fill={YELLOW} />
  </>
);

/** The table's edge, and on it the hand that signals a trump. The part that gives the sign is marked. */
export function HandOnTable({ gesture }: { gesture: HandGesture }): ReactNode {
  return (
    <>
      <path d="M-2 122H202V202H-2Z" fill={WOOD} />
      <path d="M4 140h34M160 168h36M10 184h30M168 134h26" fill="none" stroke={BROWN} strokeWidth={1.2} />
      {gesture === 'fist' ? <Fist /> : <FlatHand tapping={gesture} />}
      <path d="M74 107q24-9 49 0l-2 11q-22-7-45 0Z" fill={WHITE} />
      <circle cx={114} cy={111} r={2} fill={GREEN} strokeWidth={1} />
    </>
  );
}
