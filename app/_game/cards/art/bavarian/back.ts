import { blankCard } from '../card-body';
import { BLUE, WHITE } from '../palette';
import { wash } from '../pen';

const LOZENGES =
  '<pattern id="lozenges" width="18" height="36" patternUnits="userSpaceOnUse" patternTransform="translate(90 160) rotate(-28)">' +
  `${wash('M0 0h18v36H0z', WHITE)}${wash('M9 0L18 18L9 36L0 18Z', '#5b9bd5')}</pattern>`;

/** White and blue lozenges, the same either way up. */
export function backSvg(): string {
  return blankCard(
    'bavarian',
    `<defs>${LOZENGES}</defs>`,
    `<rect x="10" y="10" width="160" height="300" rx="7" fill="${BLUE}"/>`,
    `<rect x="18" y="18" width="144" height="284" rx="2" fill="url(#lozenges)" stroke="${WHITE}" stroke-width="2"/>`,
  );
}
