import { useState, type ReactNode } from 'react';
import { DeckPicker } from '@/app/_game/cards/DeckPicker';
import { PlayingCard } from '@/app/_game/cards/PlayingCard';
import { Switch } from '@/app/_ui/controls/Choice';
import { Note } from '@/app/_ui/layout/Page';
import { Stepper } from '@/app/_ui/controls/Stepper';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import {
  ANNOUNCE_MODES,
  BIDDING_FROM,
  BIDDING_WHO,
  DECK_SIZES,
  DEUTEN_MODES,
  FOLLOW_WHEN,
  FOLLOW_WHO,
  GESPANNT_EFFECTS,
  SETTING_RANGES,
  WELI_PLACES,
  gespanntFrom,
  type Card,
  type Settings,
} from '@/lib/engine';
import { keepableRoles } from '@/lib/house/settings/applies';
import { nearestRules } from '@/lib/house/drafting';
import { PRESETS } from '@/lib/house/settings/presets';
import { settingOf, withSetting, type SettingKey, type SettingValue } from '@/lib/house/settings/with-setting';
import { Answers } from './texts/Fields';
import styles from './Question.module.css';

interface Props {
  settings: Settings;
  onChange: (value: SettingValue) => void;
}

const CHOICES = {
  deck: DECK_SIZES,
  weli: WELI_PLACES,
  announce: ANNOUNCE_MODES,
  deuten: DEUTEN_MODES,
  'follow.when': FOLLOW_WHEN,
  'follow.who': FOLLOW_WHO,
  'bidding.from': BIDDING_FROM,
  'bidding.who': BIDDING_WHO,
  'gespannt.within': [2, 3, 4],
  'gespannt.effect': GESPANNT_EFFECTS,
  'gespannt.value': [3, 4],
} satisfies Partial<Record<SettingKey, readonly (string | number)[]>>;

const isChoice = (key: SettingKey): key is keyof typeof CHOICES => key in CHOICES;

const USUAL_TARGETS = [11, 15, 18];
const TARGETS = SETTING_RANGES.target;
const MOST_KRITISCHE = SETTING_RANGES.kritische.most;
const USUAL_KRITISCHE = { none: [], classic: PRESETS.bayern.kritische, weli: PRESETS['tirol-kritisch'].kritische };
const KRITISCHE_ANSWERS = ['none', 'classic', 'weli', 'other'] as const;

/** A message can select only on a word without a hyphen. */
export const selector = (value: string | number): string => String(value).replaceAll('-', '');

function Kritische({ settings: { deck, kritische }, onChange }: Props): ReactNode {
  const { t } = useSpeaker();
  const [isPicking, setIsPicking] = useState(false);
  const usual = KRITISCHE_ANSWERS.find((id) => id !== 'other' && USUAL_KRITISCHE[id].join() === kritische.join());
  const answer = isPicking || !usual ? 'other' : usual;
  const hint = t('editor.pick-kritische', { most: MOST_KRITISCHE });

  function toggle(card: Card): void {
    setIsPicking(true);
    if (kritische.includes(card)) onChange(kritische.filter((each) => each !== card));
    else if (kritische.length < MOST_KRITISCHE) onChange([...kritische, card]);
  }

  return (
    <>
      <Answers
        options={KRITISCHE_ANSWERS}
        value={answer}
        labelOf={(value) => t('editor.a.kritische', { value })}
        onPick={(id) => {
          setIsPicking(id === 'other');
          if (id !== 'other') onChange(USUAL_KRITISCHE[id]);
        }}
      />
      {answer === 'other' && (
        <>
          <Note>{hint}</Note>
          <DeckPicker deck={deck} label={hint} picked={kritische} onPick={toggle} />
          <div className={styles.picked}>
            {kritische.map((card, index) => (
              <PlayingCard key={card} card={card} number={index + 1} bare onTap={() => toggle(card)} />
            ))}
          </div>
        </>
      )}
    </>
  );
}

function BiddingMax({ settings: { bidding, gespannt }, onChange }: Props): ReactNode {
  const { t } = useSpeaker();
  const limit = typeof bidding.max === 'number' ? bidding.max : null;
  return (
    <>
      <Answers
        options={['none', 'needed', 'number']}
        value={limit ? 'number' : bidding.max}
        labelOf={(value) => t('editor.a.bidding.max', { value })}
        onPick={(id) => onChange(id === 'number' ? (limit ?? gespannt.value) : id)}
      />
      {limit && (
        <Stepper
          label={t('editor.at-most')}
          value={limit}
          least={SETTING_RANGES['bidding.max'].least}
          most={Infinity}
          onChange={onChange}
        />
      )}
    </>
  );
}

function MayKeep({ settings, onChange }: Props): ReactNode {
  const { t } = useSpeaker();
  const { mayKeep } = settings.follow;
  return keepableRoles(settings).map((role) => (
    <Switch
      key={role}
      checked={mayKeep.includes(role)}
      onChange={(keeps) => onChange(keeps ? [...mayKeep, role] : mayKeep.filter((each) => each !== role))}
    >
      {t('editor.a.follow.mayKeep', { value: role })}
    </Switch>
  ));
}

/** The way to answer one setting's question. */
export function Control({ setting, ...props }: Props & { setting: SettingKey }): ReactNode {
  const { t } = useSpeaker();
  const { settings, onChange } = props;
  const { target, gespannt } = settings;
  const value = settingOf(settings, setting);

  if (setting === 'kritische') return <Kritische {...props} />;
  if (setting === 'bidding.max') return <BiddingMax {...props} />;
  if (setting === 'follow.mayKeep') return <MayKeep {...props} />;
  if (setting === 'gespannt.minLead')
    return <Stepper label={t('editor.lead-of')} value={gespannt.minLead} most={TARGETS.most} onChange={onChange} />;
  if (setting === 'target')
    return (
      <>
        <Answers inline options={USUAL_TARGETS} value={target} labelOf={String} onPick={onChange} />
        <Stepper label={t('editor.other-target')} value={target} {...TARGETS} onChange={onChange} />
      </>
    );
  if (isChoice(setting)) {
    // A table says "from 12", not "within 3".
    const shown = (option: string | number): string | number =>
      setting === 'gespannt.within' ? gespanntFrom(nearestRules(withSetting(settings, setting, option))) : option;
    return (
      <Answers<string | number>
        inline={typeof value === 'number'}
        options={CHOICES[setting]}
        value={value as string | number}
        labelOf={(option) => t(`editor.a.${setting}`, { value: selector(shown(option)) })}
        onPick={onChange}
      />
    );
  }
  return (
    <Answers
      inline
      options={[true, false]}
      value={value === true}
      labelOf={(yes) => t(yes ? 'editor.yes' : 'editor.no')}
      onPick={onChange}
    />
  );
}
