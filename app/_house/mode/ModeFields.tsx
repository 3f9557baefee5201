import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { SelectField } from '@/app/_ui/controls/Fields';
import type { SettingRange, Settings } from '@/lib/engine';
import { MODE_RANGES, TIE_BREAKS, byeOf, finalistsOf, type Mode, type ModeKey } from '@/lib/house/tournament-mode';
import type { MessageKey } from '@/lib/language';
import styles from './Mode.module.css';

export interface ModeFieldsProps {
  mode: Mode;
  rules: Settings;
  /** What can no longer be changed. */
  fixed?: readonly ModeKey[];
  onChange: (mode: Mode) => void;
}

type SingleKey = Exclude<ModeKey, 'tieBreaks'>;

function partsOf({ pairing, lastResort, finals, finalists }: Mode): Record<string, (SingleKey | false)[]> {
  const hasBracket = finals === 'knockout' && finalists !== 2;
  return {
    course: ['pairing', pairing === 'drawn' ? 'rounds' : 'groupSize', 'partien'],
    worth: ['win', 'loss', 'schneider', 'zruckschneider', 'overshoot'],
    ties: ['lastResort', lastResort === 'playoff' && 'playoffTarget'],
    bye: ['byeWins', 'byePoints'],
    finals: [
      'finals',
      finals === 'knockout' && 'finalists',
      hasBracket && 'finalDraw',
      hasBracket && 'thirdPlace',
      finals !== 'none' && 'finalPartien',
    ],
  };
}

function optionsOf(key: SingleKey, mode: Mode, target: number): (string | number | boolean)[] {
  const { oneOf = [], least, most = 0 }: SettingRange = MODE_RANGES[key];
  const highest = key === 'byeWins' ? mode.partien : key === 'byePoints' ? target - 1 : most;
  const numbers = least === undefined ? [] : Array.from({ length: highest - least + 1 }, (_, at) => least + at);
  return [...oneOf.filter((option) => option !== 'winners' || mode.pairing === 'groups'), ...numbers];
}

function Field({ part, mode, rules: { target }, fixed, onChange }: ModeFieldsProps & { part: SingleKey }): ReactNode {
  const { t } = useSpeaker();
  const options = optionsOf(part, mode, target);
  const bye = byeOf(mode, target);
  const byeWins = typeof mode.byeWins === 'number' ? bye.wins : mode.byeWins;
  const inForce = { ...mode, finalists: finalistsOf(mode), byeWins, byePoints: bye.points };
  return (
    <SelectField
      label={t(`modeEditor.q.${part}`)}
      value={String(inForce[part])}
      disabled={fixed?.includes(part)}
      onChange={(text) => onChange({ ...mode, [part]: options.find((option) => String(option) === text) })}
    >
      {options.map((value) => (
        <option key={String(value)} value={String(value)}>
          {typeof value === 'number' ? value : t(`modeEditor.a.${part}` as MessageKey, { value })}
        </option>
      ))}
    </SelectField>
  );
}

/** One field for each step of the chain, and one more to lengthen it. */
function TieBreaks({ mode, onChange }: ModeFieldsProps): ReactNode {
  const { t } = useSpeaker();
  const { tieBreaks } = mode;
  function put(at: number, text: string): void {
    const chosen = TIE_BREAKS.filter((each) => each === text);
    const rest = chosen.length > 0 ? tieBreaks.slice(at + 1) : [];
    onChange({ ...mode, tieBreaks: [...new Set([...tieBreaks.slice(0, at), ...chosen, ...rest])] });
  }
  return [...tieBreaks, 'none'].slice(0, TIE_BREAKS.length).map((chosen, at) => (
    <SelectField
      key={at}
      label={t('modeEditor.q.tieBreaks', { step: at + 1 })}
      value={chosen}
      onChange={(text) => put(at, text)}
    >
      {[...TIE_BREAKS.filter((each) => !tieBreaks.slice(0, at).includes(each)), 'none'].map((value) => (
        <option key={value} value={value}>
          {t('modeEditor.a.tieBreaks', { value })}
        </option>
      ))}
    </SelectField>
  ));
}

export function ModeFields(props: ModeFieldsProps): ReactNode {
  const { t } = useSpeaker();
  return Object.entries(partsOf(props.mode)).map(([name, parts]) => (
    <fieldset key={name} className={styles.part}>
      <legend>{t(`modeEditor.part.${name}` as MessageKey)}</legend>
      <div>
        {name === 'ties' && <TieBreaks {...props} />}
        {parts.map((part) => part && <Field key={part} part={part} {...props} />)}
      </div>
    </fieldset>
  ));
}
