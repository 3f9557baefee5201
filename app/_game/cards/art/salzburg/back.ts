import { blankCard } from '../card-body';
import { BROWN, GOLD, PAPER, SABLE, WHITE, WOOD, YELLOW } from '../palette';
import { beads, define, disc, line, place, shape, stamp, wash } from '../pen';

const PLAID =
  '<pattern id="plaid" width="24" height="24" patternUnits="userSpaceOnUse" patternTransform="translate(90 160) rotate(45)">' +
  wash('M0 0h24v24H0z', WOOD) +
  wash('M6 0h12v24H6z', BROWN, 0.55) +
  wash('M0 6h24v12H0z', BROWN, 0.55) +
  line('M12 0V24M0 12H24', 1, PAPER) +
  '</pattern>';

function edelweiss(): string {
  const turns = [0, 45, 90, 135, 180, 225, 270, 315];
  return place(
    { x: 90, y: 160 },
    disc(0, 0, 47, PAPER, 1.6),
    disc(0, 0, 42, SABLE),
    define('petal', shape('M0 0Q-13-20 0-37Q13-20 0 0Z', WHITE, 1.2), line('M0-12V-27', 0.9, GOLD)),
    ...turns.map((turn) => stamp('petal', { x: 0, y: 0, turn: turn + 22.5, scale: 0.8 })),
    ...turns.map((turn) => stamp('petal', { x: 0, y: 0, turn })),
    beads('M0-7a7 7 0 1 1 0 14a7 7 0 1 1 0-14', 5, 7.33, YELLOW),
    disc(0, 0, 3.4, YELLOW),
  );
}

/** The same either way up. */
export function backSvg(): string {
  return blankCard(
    'salzburg',
    `<defs>${PLAID}</defs>`,
    `<rect x="10" y="10" width="160" height="300" rx="7" fill="${BROWN}"/>`,
    `<rect x="18" y="18" width="144" height="284" rx="2" fill="url(#plaid)" stroke="${PAPER}" stroke-width="2"/>`,
    edelweiss(),
  );
}
