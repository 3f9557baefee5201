import type { ReactNode } from 'react';
import { Switch } from '@/app/_ui/controls/Choice';
import { Stepper } from '@/app/_ui/controls/Stepper';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import {
  SETTINGS,
  gespanntFrom,
  settingOf,
  withSetting,
  type SettingKey,
  type SettingRange,
  type SettingValue,
  type Settings,
  type ValueOfSetting,
} from '@/lib/engine';
import { nearestRules } from '@/lib/house/drafting';
import { keepableRoles } from '@/lib/house/settings/conditions';
import { selector } from '@/lib/house/settings/sentences';
import { KritischeControl } from './KritischeControl';
import { Answers } from '@/app/_ui/controls/Fields';

export interface ControlProps {
  settings: Settings;
  onChange: (value: SettingValue) => void;
}

type Answer = string | number | boolean;
/** The settings that yes and no cannot answer. Each needs the message `editor.a.KEY`. */
type WordedKey = { [Key in SettingKey]: ValueOfSetting<Key> extends boolean ? never : Key }[SettingKey];

const isWorded = (key: SettingKey): key is WordedKey => String(rangeOf(key).oneOf) !== 'true,false';
const rangeOf = (key: SettingKey): SettingRange => SETTINGS[key];

const MOST_NUMBERS_LISTED = 4;
const USUAL_JUMP_GAP = 4;
const USUAL_TARGETS = [11, 15, 18];
/** The answer that leads from a setting's words to its stepper. */
const NUMBER = 'number';

/** The way to answer one setting's question, which follows from the values that it can take. */
export function Control({ setting, settings, onChange }: ControlProps & { setting: SettingKey }): ReactNode {
  const { t } = useSpeaker();
  const value = settingOf(settings, setting);
  const { oneOf = [], listOf, least, most = Infinity } = rangeOf(setting);

  function labelOf(answer: Answer): string {
    if (!isWorded(setting)) return t(answer ? 'editor.yes' : 'editor.no');
    // A table says "from 12", not "within 3".
    const shown =
      setting === 'gespannt.within' ? gespanntFrom(nearestRules(withSetting(settings, setting, answer))) : answer;
    return t(`editor.a.${setting}`, { value: selector(String(shown)) });
  }

  if (setting === 'kritische') return <KritischeControl settings={settings} onChange={onChange} />;
  if (typeof value === 'object')
    return (setting === 'follow.mayKeep' ? keepableRoles(settings) : listOf)?.map((item) => (
      <Switch
        key={item}
        checked={value.includes(item)}
        onChange={(isOn) => onChange(isOn ? [...value, item] : value.filter((each) => each !== item))}
      >
        {labelOf(item)}
      </Switch>
    ));

  if (least === undefined || most - least < MOST_NUMBERS_LISTED) {
    const numbers = least === undefined ? [] : Array.from({ length: most - least + 1 }, (_, step) => least + step);
    const options = [...oneOf, ...numbers];
    const inline = options.every((option) => typeof option !== 'string');
    return <Answers inline={inline} options={options} value={value} labelOf={labelOf} onPick={onChange} />;
  }

  const isNumber = typeof value === 'number';
  // A limit below the gespannt game's value would contradict it at once.
  const start =
    setting === 'bidding.max' ? settings.gespannt.value : setting === 'bidding.jumpToFour' ? USUAL_JUMP_GAP : least;
  return (
    <>
      {setting === 'target' && (
        <Answers inline options={USUAL_TARGETS} value={settings.target} labelOf={String} onPick={onChange} />
      )}
      {oneOf.length > 0 && (
        <Answers
          options={[...oneOf, NUMBER]}
          value={isNumber ? NUMBER : value}
          labelOf={labelOf}
          onPick={(answer) => onChange(answer !== NUMBER ? answer : isNumber ? value : start)}
        />
      )}
      {isNumber && (
        <Stepper
          label={labelOf('stepper')}
          value={value}
          least={least}
          most={setting === 'gespannt.minLead' || setting === 'bidding.jumpToFour' ? SETTINGS.target.most : most}
          onChange={onChange}
        />
      )}
    </>
  );
}
