import { BASE_VALUE, isBlind, priceOfGoing, settingOf, type Card, type SettingKey, type Settings } from '@/lib/engine';
import { nicknameOf } from '@/lib/language/reasons';
import { line, type Line, type Values } from '@/lib/language/speaker';
import { hasNarrowValue, keptName, keptRoles, needsLead } from './conditions';

/** A message can select only on a word without a hyphen. */
export const selector = (word: string): string => word.replaceAll('-', '');

function kritischeName(card: Card): string {
  const nickname = nicknameOf(card);
  return nickname ? `[${nickname}:nom] ([${card}])` : `[${card}:nom]`;
}

function keptValues(settings: Settings): Values {
  const kept = keptRoles(settings);
  return { count: kept.length, kept: kept.map(keptName) };
}

const EXTRA_VALUES: Partial<Record<SettingKey, (settings: Settings) => Values>> = {
  kritische: ({ kritische }) => ({ count: kritische.length, cards: kritische.map(kritischeName) }),
  'follow.when': ({ kritische, guter, follow }) => ({
    kritische: kritische.length > 0,
    guter: guter && follow.guterCalls,
  }),
  'follow.mayKeep': keptValues,
  talk: ({ talk }) => ({
    count: talk.length,
    strength: talk.includes('strength'),
    schadder: talk.includes('schadder'),
    canYou: talk.includes('can-you'),
  }),
  'bidding.jumpToFour': ({ bidding: { jumpToFour } }) => ({ behind: jumpToFour === 'none' ? 0 : jumpToFour }),
  'bidding.lastTrickLimit': (settings) => ({ blind: isBlind(settings), kritische: settings.kritische.length > 0 }),
  'gespannt.effect': (settings) => ({ paysTwo: priceOfGoing(settings) === BASE_VALUE }),
  'gespannt.goPays': (settings) => ({ narrow: hasNarrowValue(settings) }),
  'gespannt.minLead': (settings) => ({
    narrow: hasNarrowValue(settings),
    ...(!needsLead(settings) && { value: 0 }),
  }),
  'gespannt.smallLeadValue': ({ gespannt }) => ({ chooses: gespannt.effect === 'hold-or-go' }),
  'gespannt.value': (settings) => ({
    chooses: settings.gespannt.effect === 'hold-or-go',
    needsLead: needsLead(settings),
    narrow: hasNarrowValue(settings),
  }),
};

/**
 * One setting's value as a sentence that stands alone. It states no number of another setting,
 * so a clause can replace that one without being contradicted here.
 */
export function settingLine(settings: Settings, key: SettingKey): Line {
  const value = settingOf(settings, key);
  return line(`setting.${key}`, {
    value: typeof value === 'string' ? selector(value) : value,
    ...EXTRA_VALUES[key]?.(settings),
  });
}
