import { ROLES, type Role, type Rules } from '@/lib/engine';

/** By a hand's two best cards, strongest first. */
const OWN_KINDS = ['two-high', 'high-middle', 'high', 'two-middle', 'middle', 'trumps', 'nothing'] as const;
/** By the best card alone. */
export const PARTNER_KINDS = ['high', 'middle', 'trumps', 'nothing'] as const;

export type OwnKind = (typeof OWN_KINDS)[number];
export type PartnerKind = (typeof PARTNER_KINDS)[number];

/** The Rechte is among the high cards unless several Kritische stand above it. The other Schläge are the middle ones. */
export function highRolesOf({ kritische, guter }: Rules): Role[] {
  const isHigh = { kritisch: kritische.length > 0, guter, rechte: kritische.length < 2 };
  return (['kritisch', 'guter', 'rechte'] as const).filter((role) => isHigh[role]);
}

function tally(rules: Rules, roles: readonly Role[]): { high: number; middle: number; best: PartnerKind } {
  const highRoles = highRolesOf(rules);
  const high = roles.filter((role) => highRoles.includes(role)).length;
  const middle = roles.filter((role) => ROLES.indexOf(role) < ROLES.indexOf('trumpf')).length - high;
  return { high, middle, best: high ? 'high' : middle ? 'middle' : roles.includes('trumpf') ? 'trumps' : 'nothing' };
}

export const partnerKindOf = (rules: Rules, roles: readonly Role[]): PartnerKind => tally(rules, roles).best;

export function ownKindOf(rules: Rules, roles: readonly Role[]): OwnKind {
  const { high, middle, best } = tally(rules, roles);
  if (high + middle < 2) return best;
  return high > 1 ? 'two-high' : high ? 'high-middle' : 'two-middle';
}

/** Where the Rechte is the only high card, nobody holds two. */
export const ownKindsOf = ({ kritische, guter }: Rules): OwnKind[] =>
  OWN_KINDS.filter((kind) => kind !== 'two-high' || guter || kritische.length > 0);
