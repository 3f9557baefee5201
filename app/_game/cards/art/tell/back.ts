import { blankCard } from '../card-body';
import { DARK_RED, GOLD, PAPER, RED, YELLOW } from '../palette';
import { beads, define, disc, line, place, shape, stamp, wash } from '../pen';

const LATTICE =
  '<pattern id="lattice" x="100" y="160" width="22" height="32" patternUnits="userSpaceOnUse">' +
  wash('M0 0h22v32H0z', DARK_RED) +
  wash('M11 0L22 16L11 32L0 16Z', RED, 0.55) +
  line('M11 0L22 16L11 32L0 16Z', 0.9, GOLD) +
  wash('M11 11l3 5l-3 5l-3-5z', PAPER) +
  '</pattern>';

/** The compass rosette carved on Alpine chests and beams. */
function rosette(): string {
  const petal = shape('M0 0Q-11-19 0-38Q11-19 0 0Z', RED, 1.4) + wash('M0-1V-37Q10-19 0-1Z', DARK_RED);
  const rim = shape('M0-38Q15-28 33-19Q22-37 0-38Z', YELLOW, 1.2);
  return place(
    { x: 100, y: 160 },
    disc(0, 0, 52, DARK_RED, 0),
    disc(0, 0, 49, PAPER, 1.6),
    beads('M0-43.5a43.5 43.5 0 1 1 0 87a43.5 43.5 0 1 1 0-87', 2.4, 7.593, GOLD),
    define('petal', rim, petal),
    ...[0, 60, 120, 180, 240, 300].map((turn) => stamp('petal', { x: 0, y: 0, turn })),
    disc(0, 0, 5, YELLOW, 1.4),
  );
}

/** The same either way up, and without a suit sign, so that it is never taken for a face. */
export function backSvg(): string {
  return blankCard(
    'tell',
    `<defs>${LATTICE}</defs>`,
    `<rect x="10" y="10" width="180" height="300" rx="7" fill="${DARK_RED}"/>`,
    `<rect x="18" y="18" width="164" height="284" rx="2" fill="url(#lattice)" stroke="${PAPER}" stroke-width="2"/>`,
    rosette(),
  );
}
