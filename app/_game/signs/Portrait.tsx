import type { ReactNode } from 'react';
import {
  BLUSH,
  BROWN,
  DARK_RED,
  GOLD,
  GREEN,
  INK,
  RED,
  SABLE,
  SKIN,
  STEEL,
  WHITE,
  YELLOW,
  BLUE,
} from '@/app/_game/cards/art/palette';
import { isHandGesture, type Gesture } from '@/lib/house/signs/gestures';
import { HandOnTable } from './HandOnTable';
import styles from './Portrait.module.css';

type Side = 'right' | 'left';

/** Each half is drawn once, as the figure's right, which the viewer sees on the left. */
const both = (half: (side: Side) => ReactNode): ReactNode => (
  <>
    <g>{half('right')}</g>
    <g transform="matrix(-1 0 0 1 200 0)">{half('left')}</g>
  </>
);

function Shoulder({ raised }: { raised: boolean }): ReactNode {
  return (
    <g className={styles.shoulder} data-on={raised}>
      <path d="M88 146Q62 156 42 161Q20 168 17 198L14 240H100V160Z" fill={WHITE} />
      <path d="M31 178q-4 12-3 24M41 172q-4 14-2 30" fill="none" stroke={STEEL} />
      <path d="M88 146Q68 154 51 158Q60 188 52 240H100V160Z" fill={RED} />
      <path d="M62 155l12-4q8 40 5 89H66q4-48-4-85Z" fill={GREEN} />
      <path d="M69 160q6 34 4 70" fill="none" stroke={YELLOW} strokeDasharray="0.1 6" strokeWidth={3} />
      <g className={styles.added} data-on={raised} fill={YELLOW}>
        <path d="M30 153v-11h-8l13-15 13 15h-8v11Z" />
      </g>
    </g>
  );
}

function Eye({ shut, lifted }: { shut: boolean; lifted: boolean }): ReactNode {
  return (
    <>
      <g className={styles.brow} data-on={lifted} data-low={shut}>
        <path d="M71 77q9-9 22-3l-1 3q-11-3-21 0Z" fill={SABLE} strokeWidth={1.2} />
      </g>
      <g className={styles.removed} data-on={shut}>
        <path d="M72 89q10-13 20 0q-10 8-20 0Z" fill={WHITE} strokeWidth={1.5} />
        <circle cx={82.5} cy={87.5} r={4.6} fill={BLUE} stroke="none" />
        <circle cx={82.5} cy={87.5} r={2.4} fill={INK} stroke="none" />
        <circle cx={84} cy={86} r={1} fill={WHITE} stroke="none" />
        <path d="M71 89q11-13 21 0" fill="none" strokeWidth={2.4} />
      </g>
      <g className={styles.added} data-on={shut}>
        <path d="M72 90q10-6 20 0" fill="none" strokeWidth={3.4} />
        <path d="M70 86l-4-3M70 93l-4 3M77 95q5-2 10 0" fill="none" strokeWidth={1.3} />
        <path d="M37 66l4 12 12 4-12 4-4 12-4-12-12-4 12-4Z" fill={YELLOW} />
      </g>
    </>
  );
}

function Mouth({ gesture }: { gesture: Gesture | null }): ReactNode {
  return (
    <>
      <g className={styles.removed} data-on={gesture === 'kiss' || gesture === 'cheeks'}>
        <path d="M89 122q11 3 22 0q-11 12-22 0Z" fill={DARK_RED} strokeWidth={1.5} />
      </g>
      <g className={styles.added} data-on={gesture === 'kiss'} fill={RED} strokeWidth={1.5}>
        <path d="M100 118q6-4 9 4q3 11-9 12q-12-1-9-12q3-8 9-4Z" />
        <ellipse cx={100} cy={125} rx={2.6} ry={2} fill={INK} />
        <path d="M100 186c-24-15-12-31 0-20c12-11 24 5 0 20Z" transform="translate(62 -62)" />
      </g>
      <g className={styles.added} data-on={gesture === 'tongue'} strokeWidth={1.5}>
        <path d="M93 124h14v8a7 7 0 0 1-14 0Z" fill={RED} />
        <path d="M100 125v7" />
      </g>
      <path className={styles.added} data-on={gesture === 'cheeks'} d="M95 125h10" strokeWidth={2.6} />
    </>
  );
}

const Hat = (): ReactNode => (
  <>
    <path d="M124 44C124 20 142 4 166 7c-3 5-2 6-7 9 2 5-2 7-7 9 0 5-4 7-9 8-2 6-9 10-19 11Z" fill={WHITE} />
    <path d="M126 42q10-21 29-29" fill="none" strokeWidth={1.2} />
    <path d="M67 54l9-35q12-8 24-3q12-5 24 3l9 35Z" fill={GREEN} />
    <path d="M100 16q-2 6 0 12M82 23l-3 13M87 22l-2 10" fill="none" strokeWidth={1.2} />
    <path d="M70 41q30-7 60 0l3 12H67Z" fill={RED} />
    <path d="M75 45q25-5 50 0" fill="none" stroke={YELLOW} strokeDasharray="0.1 6" strokeWidth={3} />
    <path d="M40 62q14-13 60-13t60 13q-6 9-24 5q-36-9-72 0q-18 4-24-5Z" fill={GREEN} />
  </>
);

/** A man at the table, seen from the front. He is symmetrical but for his feather, so only a sign stands out. */
export function Portrait({ gesture }: { gesture: Gesture | null }): ReactNode {
  return (
    <svg
      className={styles.portrait}
      viewBox="0 0 200 200"
      stroke={INK}
      strokeWidth={2}
      strokeLinejoin="round"
      strokeLinecap="round"
      aria-hidden
      data-gesture={gesture ?? 'none'}
    >
      <g className={styles.man} data-on={isHandGesture(gesture)}>
        {both((side) => (
          <Shoulder raised={gesture === `shoulder-${side}`} />
        ))}
        <path d="M84 150h32l2 60H82Z" fill={RED} stroke="none" />
        <path d="M100 168v40" strokeWidth={1.4} />
        {[181, 193].map((y) => (
          <circle key={y} cx={100} cy={y} r={3.4} fill={GOLD} strokeWidth={1.2} />
        ))}
        <path d="M86 130v20l14 14 14-14v-20Z" fill={SKIN} />
        {both(() => (
          <>
            <path d="M85 143l15 18-15 10-7-20Z" fill={WHITE} />
            <path d="M66 60q-13 12-9 30q-5 18 11 24Z" fill={BROWN} />
            <path d="M66 88q-10-5-9 6t11 11Z" fill={SKIN} />
          </>
        ))}
        <path d="M65 60v38c0 28 17 46 35 46s35-18 35-46V60Z" fill={SKIN} />
        {both((side) => (
          <>
            <path d="M65 62h14q-9 7-10 24l-4 4Z" fill={BROWN} strokeWidth={1.4} />
            <path className={styles.added} data-on={gesture === 'cheeks'} d="M70 99c-19 8-13 35 11 33" fill={SKIN} />
            <ellipse cx={76} cy={105} rx={7} ry={5.5} fill={BLUSH} stroke="none" opacity={0.7} />
            <Eye shut={gesture === `wink-${side}`} lifted={gesture === 'brows'} />
          </>
        ))}
        <Mouth gesture={gesture} />
        <g className={styles.nose} data-on={gesture === 'nose'} strokeWidth={1.5}>
          {both(() => (
            <path d="M100 111q-9-3-16 3q-6 4-10-2q0 12 13 10q9-1 13-6Z" fill={BROWN} />
          ))}
          <path d="M96 93q0 6-3 11q-2 5 3 5q4 3 8 0q5 0 3-5q-3-5-3-11" fill={SKIN} />
          <path
            className={styles.added}
            data-on={gesture === 'nose'}
            d="M95 86q5-3 10 0M94 90q6-3 12 0M95 95q5-3 10 0M90 101l-5 7M110 101l5 7"
            fill="none"
          />
        </g>
        <path d="M96 138q4 1.500 8 0" fill="none" strokeWidth={1.2} />
        <Hat />
      </g>
      {isHandGesture(gesture) && <HandOnTable gesture={gesture} />}
    </svg>
  );
}
