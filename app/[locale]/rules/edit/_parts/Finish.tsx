import type { ReactNode } from 'react';
import { activateRuleSet } from '@/app/_platform/rules/rule-sets';
import { Button, ButtonLink } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { Note, Panel, Problem } from '@/app/_ui/layout/Page';
import { useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { IN_SHEET_ORDER } from '@/lib/house/sheet/outline';
import { applies } from '@/lib/house/settings/applies';
import { clausesOf } from '@/lib/house/clauses';
import { conflictsOf } from '@/lib/house/drafting';
import { LIMITS, isOversized } from '@/lib/house/rule-set';
import { settingLine } from '@/lib/house/settings/sentences';
import { unplayedNotes } from '@/lib/house/unplayed';
import { ACTIVE_RULES } from '@/lib/house/stores/active-rules';
import { MAX_UNPACKED_BYTES } from '@/lib/storage/link';
import type { SavedRuleSet } from '@/lib/house/stores/rule-sets';
import { sheetPath, type Edit } from '../../_parts/actions';
import { ConflictNote } from './questions/ConflictNote';
import styles from '../../_parts/Editor.module.css';
import { ExportPanel } from '../../_parts/Files';
import { Identity } from './Identity';
import { QrWarning } from './QrWarning';

function Summary({ entry: { id, set } }: { entry: SavedRuleSet }): ReactNode {
  const { t, say, locale } = useSpeaker();
  const isActive = useStored(ACTIVE_RULES).id === id;
  const decided = IN_SHEET_ORDER.filter((key) => set.decided.includes(key) && applies(set.rules, key));
  const worded = decided.filter((key) => !set.clauses.some(({ replaces }) => replaces === key));
  const unplayed = unplayedNotes(set);
  const base = t(`shell.preset.${set.base}`);
  return (
    <Panel>
      <ButtonLink look="primary" href={sheetPath(locale, set)}>
        {t('editor.done.sheet')} <Icon name="next" />
      </ButtonLink>
      <Note>
        {t('editor.done.sheet-note')} {isActive && t('editor.done.active')}
      </Note>
      {!isActive && <Button onClick={() => activateRuleSet(id)}>{t('editor.done.activate')}</Button>}
      <strong>{t('editor.done.summary', { base, decided: decided.length, clauses: clausesOf(set).length })}</strong>
      {worded.length > 0 && (
        <ul className={styles.decisions}>
          {worded.map((key) => (
            <li key={key}>{say(settingLine(set.rules, key))}</li>
          ))}
        </ul>
      )}
      {unplayed.length > 0 && (
        <>
          <strong>{t('editor.done.unplayed')}</strong>
          <ul className={styles.decisions} data-unplayed>
            {unplayed.map((note, index) => (
              <li key={index}>{say(note)}</li>
            ))}
          </ul>
        </>
      )}
    </Panel>
  );
}

/** Sheet and file are offered only for a draft that holds together: an older state would pass for the new one. */
export function Finish({ entry, edit }: { entry: SavedRuleSet; edit: Edit }): ReactNode {
  const { t } = useSpeaker();
  const conflicts = conflictsOf(entry.draft.rules);
  const isTooLarge = new Blob([JSON.stringify(entry.set)]).size > MAX_UNPACKED_BYTES || isOversized(entry.set);
  const isReady = conflicts.length === 0 && !isTooLarge;
  return (
    <>
      {conflicts.map((conflict, index) => (
        <ConflictNote key={index} conflict={conflict} edit={edit} />
      ))}
      {conflicts.length > 0 && <Note>{t('editor.conflict-note')}</Note>}
      {isTooLarge && <Problem>{t('editor.done.too-large', LIMITS)}</Problem>}
      {isReady && <Summary entry={entry} />}
      {isReady && <QrWarning set={entry.set} />}
      <Identity draft={entry.draft} edit={edit} />
      {isReady && <ExportPanel set={entry.set} />}
    </>
  );
}
