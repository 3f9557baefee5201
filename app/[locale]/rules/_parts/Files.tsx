import { useRef, useState, type ReactNode } from 'react';
import { ReplaceQuestion } from '@/app/_house/ReplaceQuestion';
import { adoptRuleSet, presentVersionOf } from '@/app/_platform/rules/rule-sets';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { download } from '@/app/_platform/browser/download';
import { Note, Panel, Problem } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { dayOf } from '@/lib/house/dates';
import type { RuleSet } from '@/lib/house/rule-set';
import type { SavedRuleSet } from '@/lib/house/stores/rule-sets';
import type { Line } from '@/lib/language';
import styles from './RuleSets.module.css';

const FORMATS = ['yaml', 'json'] as const;
// The reader brings a YAML parser, which few visitors need.
const loadFiles = (): Promise<typeof import('@/lib/house/file')> => import('@/lib/house/file');

export function ExportPanel({ set }: { set: RuleSet }): ReactNode {
  const { t } = useSpeaker();
  const [hasFailed, setHasFailed] = useState(false);

  async function save(format: (typeof FORMATS)[number]): Promise<void> {
    const files = await loadFiles().catch(() => null);
    setHasFailed(!files);
    if (!files) return;
    download(files.fileNameOf(set, format), `application/${format}`, files.writeHouseFile(set, format));
  }

  return (
    <Panel title={t('editor.export.title')}>
      <Note>{t('editor.export.note')}</Note>
      <ButtonRow className={styles.fill}>
        {FORMATS.map((format) => (
          <Button key={format} onClick={() => save(format)}>
            {t(`editor.export.${format}`)}
          </Button>
        ))}
      </ButtonRow>
      {hasFailed && <Problem>{t('editor.offline')}</Problem>}
    </Panel>
  );
}

type Outcome = 'done' | 'replaced' | 'unreadable' | Line[][] | { set: RuleSet; present: SavedRuleSet };

async function importFile(file: File): Promise<Outcome> {
  const { readHouseFile, problemLines, MAX_FILE_BYTES } = await loadFiles();
  // One byte over the limit is enough for the reader to refuse it, so a picked video is never loaded.
  const read = readHouseFile(new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()));
  if ('problems' in read) return read.problems.map(problemLines);
  const present = presentVersionOf(read.set);
  // Other rules under the same date were edited since, in an export that is too old to show it by itself.
  const isDated = read.set.date !== undefined && read.set.date !== present?.set.date;
  const set = isDated ? read.set : { ...read.set, date: dayOf(file.lastModified) };
  if (present) return { set, present };
  adoptRuleSet(set);
  return 'done';
}

/** `children` are the buttons that stand beside it. */
export function ImportButton({ children }: { children: ReactNode }): ReactNode {
  const { t, say } = useSpeaker();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Outcome>();
  const isLoaded = outcome === 'done' || outcome === 'replaced';

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setOutcome(undefined);
    setOutcome(await importFile(file).catch(() => 'unreadable' as const));
    // So that the same file can be picked again once it is mended.
    input.value = '';
  }

  return (
    <>
      <ButtonRow className={styles.fill}>
        {children}
        <Button onClick={() => picker.current?.click()}>{t('editor.import.button')}</Button>
      </ButtonRow>
      {/* No `accept`: phones grey out the types that they do not know, YAML among them. */}
      <input ref={picker} type="file" hidden onChange={(event) => open(event.target)} />
      <p role="status" className={isLoaded ? styles.loaded : 'unseen'}>
        {isLoaded && t(`editor.import.${outcome}`)}
      </p>
      {typeof outcome === 'object' && 'present' in outcome && (
        <ReplaceQuestion
          {...outcome}
          onAdopted={(hasReplaced) => setOutcome(hasReplaced ? 'replaced' : 'done')}
          onCancel={() => setOutcome(undefined)}
        />
      )}
      {outcome === 'unreadable' && <Problem>{t('editor.import.unreadable')}</Problem>}
      {Array.isArray(outcome) && (
        <Problem>
          <strong>{t('editor.import.refused')}</strong>
          <ul className={styles.problems}>
            {outcome.map((lines, index) => (
              <li key={index}>{say(lines)}</li>
            ))}
          </ul>
        </Problem>
      )}
    </>
  );
}
