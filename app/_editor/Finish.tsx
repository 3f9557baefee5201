import type { ReactNode } from 'react';
import { activateRuleSet } from '@/app/_rules/rule-sets';
import { Button, ButtonLink } from '@/app/_shell/Button';
import { Icon } from '@/app/_shell/Icon';
import { Note, Panel, Problem } from '@/app/_shell/Page';
import { useStored } from '@/app/_storage/useStored';
import { useSpeaker } from '@/app/_words/WordsProvider';
import { applies } from '@/lib/house/applies';
import { clausesOf } from '@/lib/house/clauses';
import { conflictsOf } from '@/lib/house/drafting';
import { LIMITS, isOversized } from '@/lib/house/rule-set';
import { settingLine } from '@/lib/house/sentences';
import { ACTIVE_RULES } from '@/lib/storage/active-rules';
import { MAX_UNPACKED_BYTES } from '@/lib/storage/link';
import type { RuleSetEntry } from '@/lib/storage/rule-sets';
import { sheetPath, type Edit } from './actions';
import { ConflictNote } from './ConflictNote';
import styles from './Editor.module.css';
import { ExportPanel } from './Files';
import { Identity } from './Identity';
import { QrWarning } from './QrWarning';

function Summary({ entry: { id, set } }: { entry: RuleSetEntry }): ReactNode {
  const { t, say, locale } = useSpeaker();
  const isActive = useStored(ACTIVE_RULES).id === id;
  const decided = set.decided.filter((key) => applies(set.rules, key));
  const worded = decided.filter((key) => !set.clauses.some(({ replaces }) => replaces === key));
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
    </Panel>
  );
}

/** Sheet and file are offered only for a draft that holds together: an older state would pass for the new one. */
export function Finish({ entry, edit }: { entry: RuleSetEntry; edit: Edit }): ReactNode {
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
