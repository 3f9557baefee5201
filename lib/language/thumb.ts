import { pointsFor, thumbRulesOf } from '@/lib/coach/thumb/thumb-rules';
import { BASE_VALUE, RAISE_STEP, ROLES, isBlind, partnersShare, type Role, type Rules } from '@/lib/engine';
import { line, type Line } from './speaker';

export const THUMB_LINES = ['count', 'partner', 'hold', 'raise', 'higher', 'score'] as const;
export type ThumbLine = (typeof THUMB_LINES)[number];

const hasRole = ({ kritische, guter }: Rules, role: Role): boolean =>
  role === 'kritisch' ? kritische.length > 0 : role !== 'guter' || guter;

/** The Faustregeln for this table, each with its heading. One that cannot come up is left out. */
export function thumbLines(rules: Rules): { id: ThumbLine; name: Line; text: Line }[] {
  const thumb = thumbRulesOf(rules);
  const cards = ROLES.flatMap((role) =>
    role !== 'plain' && hasRole(rules, role) ? [line(`thumb.${role}`, { points: pointsFor(thumb, role) })] : [],
  );
  const values = {
    ...thumb,
    cards,
    unknown: thumb.unknownPartner,
    shares: partnersShare(rules),
    blind: isBlind(rules),
  };
  return THUMB_LINES.filter((id) => id !== 'higher' || rules.bidding.max !== BASE_VALUE + RAISE_STEP).map((id) => ({
    id,
    name: line(`thumb.${id}.name`),
    text: line(`thumb.${id}`, values),
  }));
}
