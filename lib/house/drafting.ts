import {
  DECK_SIZES,
  SETTING_KEYS,
  checkRules,
  contradictionsOf,
  deckOf,
  settingOf,
  withSetting,
  type Contradiction,
  type Rules,
  type SettingKey,
  type SettingValue,
  type Settings,
} from '@/lib/engine';
import type { Draft } from './stores/rule-sets';
import { line, type Line } from '@/lib/language/speaker';
import { PRESETS, type PresetId } from './settings/presets';

/** The club names this setting, even where the value is the preset's. */
export const decide = (draft: Draft, key: SettingKey, value: SettingValue): Draft => ({
  ...draft,
  rules: withSetting(draft.rules, key, value),
  decided: SETTING_KEYS.filter((each) => each === key || draft.decided.includes(each)),
});

export const leaveToPreset = (draft: Draft, key: SettingKey): Draft => ({
  ...decide(draft, key, settingOf(PRESETS[draft.base], key)),
  decided: draft.decided.filter((each) => each !== key),
});

/** Another preset under the same decisions. */
export const rebase = (draft: Draft, base: PresetId): Draft =>
  SETTING_KEYS.filter((key) => !draft.decided.includes(key)).reduce(leaveToPreset, { ...draft, base });

export interface Remedy {
  label: Line;
  key: SettingKey;
  value: SettingValue;
}

export interface Conflict {
  contradiction: Contradiction;
  /** The questions beside which it is explained. */
  keys: SettingKey[];
  /** Each ends the contradiction with one tap. */
  remedies: Remedy[];
}

function conflictOf({ kritische }: Settings, contradiction: Contradiction): Omit<Conflict, 'contradiction'> {
  switch (contradiction.code) {
    case 'kritische-not-in-deck': {
      const { card } = contradiction;
      const [deck] = DECK_SIZES.filter((size) => deckOf(size).includes(card));
      const without = kritische.filter((each) => each !== card);
      return {
        keys: ['deck', 'kritische'],
        remedies: [
          { label: line('editor.fix.drop', { card }), key: 'kritische', value: without },
          { label: line('editor.fix.deck', { deck }), key: 'deck', value: deck },
        ],
      };
    }
    case 'kritische-twice': {
      const label = line('editor.fix.once');
      return { keys: ['kritische'], remedies: [{ label, key: 'kritische', value: [...new Set(kritische)] }] };
    }
    case 'blind-partners-bound':
      return {
        keys: ['announce', 'follow.who'],
        remedies: [
          { label: line('editor.fix.announcers'), key: 'follow.who', value: 'announcers' },
          { label: line('editor.fix.open'), key: 'announce', value: 'open' },
        ],
      };
    case 'max-below-gespannt-value': {
      const { max, value } = contradiction;
      return {
        keys: ['bidding.max', 'gespannt.value'],
        remedies: [
          { label: line('editor.fix.max', { value }), key: 'bidding.max', value },
          { label: line('editor.fix.value', { max }), key: 'gespannt.value', value: max },
        ],
      };
    }
  }
}

export const conflictsOf = (settings: Settings): Conflict[] =>
  contradictionsOf(settings).map((contradiction) => ({ contradiction, ...conflictOf(settings, contradiction) }));

/** With each contradiction's first remedy applied, so that the other questions keep their examples meanwhile. */
export function nearestRules(settings: Settings): Rules {
  const remedy = conflictsOf(settings).at(0)?.remedies[0];
  return remedy ? nearestRules(withSetting(settings, remedy.key, remedy.value)) : checkRules(settings);
}
