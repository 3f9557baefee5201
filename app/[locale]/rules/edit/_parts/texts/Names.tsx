import type { ReactNode } from 'react';
import { Switch } from '@/app/_ui/controls/Choice';
import { Panel } from '@/app/_ui/layout/Page';
import { LocalNames, useSpeaker } from '@/app/_platform/language/WordsProvider';
import { WELI, deckOf, type Settings } from '@/lib/engine';
import { REGIONAL_DIALECTS, dialectOf } from '@/lib/house/names';
import { DIALECT_NAMES } from '@/lib/language/dialects';
import { NAME_KEYS, type NameKey } from '@/lib/language/name-keys';
import type { NounId } from '@/lib/language';
import type { Editing } from '@/app/[locale]/rules/_parts/actions';
import styles from '@/app/[locale]/rules/_parts/Editor.module.css';
import { TextField } from '@/app/_ui/controls/Fields';
import { KeptFold } from '../KeptFold';

const CARD_NAMES = ['rechte', 'linke', 'guter', 'weli', 'kritische', 'maxi', 'belli', 'spitz'] as const;
const OTHER_NAMES = NAME_KEYS.filter((key) => !CARD_NAMES.some((each) => each === key));

/** The noun behind each name; verbs have none. */
const NOUN_OF: Partial<Record<NameKey, NounId>> = {
  ...Object.fromEntries(CARD_NAMES.map((key) => [key, key])),
  herz: 'H',
  schell: 'S',
  eichel: 'E',
  laub: 'L',
  sau: 'A',
};

function isInPlay({ deck, guter, kritische }: Settings, key: NameKey): boolean {
  const held: Partial<Record<NameKey, boolean>> = {
    guter,
    weli: deckOf(deck).includes(WELI),
    kritische: kritische.length > 0,
    maxi: kritische.includes('HK'),
    belli: kritische.includes('S7'),
    spitz: kritische.includes('E7'),
  };
  return held[key] ?? true;
}

function StandardWord({ of }: { of: NameKey }): ReactNode {
  const { t, name } = useSpeaker();
  const noun = NOUN_OF[of];
  return noun ? name(noun) : t('editor.names.verb', { key: of });
}

export function Names({ draft, edit }: Editing): ReactNode {
  const { t } = useSpeaker();
  const regional = DIALECT_NAMES[dialectOf(draft)];
  const offered = Object.values(DIALECT_NAMES[REGIONAL_DIALECTS[draft.base]]);

  function field(key: NameKey): ReactNode {
    const [written, noun] = [draft.names[key], NOUN_OF[key]];
    // A name once given stays in reach, so that it can be taken back.
    if (written === undefined && !isInPlay(draft.rules, key)) return null;
    return (
      <TextField
        key={key}
        label={
          <LocalNames names={{}}>
            <StandardWord of={key} />
          </LocalNames>
        }
        value={written ?? ''}
        placeholder={regional[key]}
        note={noun && written?.trim() && t('editor.names.preview', { noun })}
        onChange={(text) => edit((old) => ({ ...old, names: { ...old.names, [key]: text } }))}
      />
    );
  }

  return (
    <Panel title={t('editor.names.title')}>
      {offered.length > 0 && (
        <Switch checked={draft.dialect ?? false} onChange={(dialect) => edit((old) => ({ ...old, dialect }))}>
          {t('editor.names.dialect', { words: offered.join(', ') })}
        </Switch>
      )}
      <p>{t('editor.names.lead')}</p>
      <div className={styles.pairs}>{CARD_NAMES.map(field)}</div>
      <KeptFold summary={t('editor.names.more')}>
        <div className={styles.pairs}>{OTHER_NAMES.map(field)}</div>
      </KeptFold>
    </Panel>
  );
}
