import { BASE_VALUE, SETTINGS, WELI, type Settings } from '@/lib/engine';

export type Test = (settings: Settings) => boolean;
type KeepableRoles = Settings['follow']['mayKeep'];

export const always: Test = () => true;
export const hasPlainWeli: Test = ({ deck, kritische }) => deck !== 32 && !kritische.includes(WELI);
export const hasKritische: Test = ({ kritische }) => kritische.length > 0;
export const hasSchlecken: Test = (rules) => rules.schlecken && hasKritische(rules);
export const hasDuty: Test = ({ follow }) => follow.when !== 'never';
export const hasEffect: Test = ({ gespannt }) => gespannt.effect !== 'none';
/** A team that alone is gespannt always leads by at least 1. */
export const hasMinLead: Test = ({ gespannt }) => gespannt.minLead > 1;
export const needsLead: Test = (rules) => hasMinLead(rules) && rules.gespannt.smallLeadValue < rules.gespannt.value;
/** Whether the effect applies at a small lead too, but for less. */
export const hasNarrowValue: Test = (rules) => needsLead(rules) && rules.gespannt.smallLeadValue > BASE_VALUE;
export const leastEffectValue = (rules: Settings): number =>
  rules.gespannt[hasNarrowValue(rules) ? 'smallLeadValue' : 'value'];

/** The roles that a bound player can hold at all. Where only the Rechte calls, it already lies on the table. */
export function keepableRoles({ kritische, guter, follow }: Settings): KeepableRoles {
  const held = { kritisch: kritische.length > 0, guter, rechte: follow.when === 'trumpf-led' };
  return SETTINGS['follow.mayKeep'].listOf.filter((role) => held[role]);
}

export const keptRoles = (settings: Settings): KeepableRoles =>
  keepableRoles(settings).filter((role) => settings.follow.mayKeep.includes(role));

/** A role that may be kept back, as a noun token. */
export const keptName = (role: KeepableRoles[number]): string => `[${role === 'kritisch' ? 'kritische' : role}:acc]`;

export const leavesRoomAbove = ({ bidding: { max } }: Settings, value: number): boolean =>
  typeof max !== 'number' || value < max;

/** Whether a gespannt team can ever face a raise that the limit would let it top. */
export function mayFaceRaise(settings: Settings): boolean {
  const { gespannt, bidding } = settings;
  const startsAtBase = !hasEffect(settings) || (needsLead(settings) && !hasNarrowValue(settings));
  if (!startsAtBase && !gespannt.trailingMayBid) return false;
  const raised = (startsAtBase ? BASE_VALUE : leastEffectValue(settings)) + 1;
  return bidding.max === 'needed' ? raised < gespannt.within : leavesRoomAbove(settings, raised);
}
