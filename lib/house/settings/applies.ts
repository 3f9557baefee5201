import { BASE_VALUE, WELI, isBlind, type Settings } from '@/lib/engine';
import { settingOf, type SettingKey, type SettingValue } from './with-setting';

type Test = (settings: Settings) => boolean;
type KeepableRole = Settings['follow']['mayKeep'][number];

const hasPlainWeli: Test = ({ deck, kritische }) => deck !== 32 && !kritische.includes(WELI);
const hasKritische: Test = ({ kritische }) => kritische.length > 0;
const hasDuty: Test = ({ follow }) => follow.when !== 'never';
const hasEffect: Test = ({ gespannt }) => gespannt.effect !== 'none';

/** The roles that a bound player can hold at all. Where only the Rechte calls, it already lies on the table. */
export function keepableRoles({ kritische, guter, follow }: Settings): KeepableRole[] {
  const held = { kritisch: kritische.length > 0, guter, rechte: follow.when === 'trumpf-led' };
  return (Object.keys(held) as KeepableRole[]).filter((role) => held[role]);
}

const leavesRoomAbove = ({ bidding: { max } }: Settings, value: number): boolean =>
  typeof max !== 'number' || value < max;

/** Whether a gespannt team can ever face a raise that the limit would let it top. */
function mayFaceRaise(settings: Settings): boolean {
  const { gespannt, bidding } = settings;
  // A team that alone is gespannt always leads by at least 1.
  const startsAtBase = !hasEffect(settings) || gespannt.minLead > 1;
  if (!startsAtBase && !gespannt.trailingMayBid) return false;
  const raised = (startsAtBase ? BASE_VALUE : gespannt.value) + 1;
  return bidding.max === 'needed' ? raised < gespannt.within : leavesRoomAbove(settings, raised);
}

const TESTS: Partial<Record<SettingKey, Test>> = {
  weli: hasPlainWeli,
  weliAsSchlag: (settings) => hasPlainWeli(settings) && settings.announce === 'open',
  // With 33 cards the Weli has no rank of its own to be the Schlag of.
  'follow.kritischRechte': (settings) =>
    hasDuty(settings) && settings.kritische.some((card) => card !== WELI || settings.deck === 36),
  'follow.who': hasDuty,
  'follow.mayKeep': (settings) => hasDuty(settings) && keepableRoles(settings).length > 0,
  'follow.linkeAllowed': hasDuty,
  'follow.endsAfterKritisch': (settings) => hasDuty(settings) && hasKritische(settings),
  'gespannt.value': hasEffect,
  'gespannt.minLead': hasEffect,
  'gespannt.trailingMayBid': (settings) => hasEffect(settings) && leavesRoomAbove(settings, settings.gespannt.value),
  'gespannt.mayCounter': mayFaceRaise,
  schlecken: hasKritische,
  maschine: ({ kritische }) => kritische.length >= 3,
};

/** False for a setting that has no effect under the others, such as `maschine` without Kritische. */
export const applies = (settings: Settings, key: SettingKey): boolean => TESTS[key]?.(settings) ?? true;

/** What a setting amounts to under the others; null where its question never arises. */
export function valueInForce(settings: Settings, key: SettingKey): SettingValue | null {
  // A Weli that is shown for the Schlag is the Schlag.
  if (key === 'weliAsSchlag' && isBlind(settings) && hasPlainWeli(settings)) return true;
  // A raise that the other settings leave no room for is as good as forbidden.
  const isRaise = key === 'gespannt.mayCounter' || (key === 'gespannt.trailingMayBid' && hasEffect(settings));
  if (!applies(settings, key)) return isRaise ? false : null;
  if (key === 'follow.mayKeep') return keepableRoles(settings).filter((role) => settings.follow.mayKeep.includes(role));
  return key === 'gespannt.minLead' ? Math.max(1, settings.gespannt.minLead) : settingOf(settings, key);
}
