import { useState, type ReactNode } from 'react';
import { nameOf } from '@/app/_house/sheet/sheet-link';
import { random } from '@/app/_platform/browser/surroundings';
import { setFragment, useFragment } from '@/app/_platform/browser/useFragment';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { useRuleSet } from '@/app/_platform/rules/useRules';
import { storeOf, useStored } from '@/app/_platform/storage/useStored';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { TextField } from '@/app/_ui/controls/Fields';
import { Fold } from '@/app/_ui/controls/Fold';
import { Note, Panel, Warning } from '@/app/_ui/layout/Page';
import { RULES_LINK, type RuleSet } from '@/lib/house/rule-set';
import { USUAL_MODE } from '@/lib/house/tournament-mode';
import type { Line } from '@/lib/language';
import { readLink } from '@/lib/storage/link';
import { readTournamentFile } from '@/lib/tournament/file';
import { dayLabel } from '@/lib/tournament/labels';
import {
  DAYS_IN_BIN,
  TOURNAMENTS,
  isKept,
  receive,
  tournamentOf,
  versionOf,
  withoutExpired,
  type SavedTournament,
} from '@/lib/tournament/store';
import { LIMITS, tidyName } from '@/lib/tournament/tournament';
import { changeSaved, useDraft } from './desk';
import styles from './Desk.module.css';
import { FileButton } from './FileButton';
import { Refusal } from './Refusal';

function create(name: string, { rules, tournament: mode = USUAL_MODE }: RuleSet): void {
  // `crypto.randomUUID` is missing on a club's plain-HTTP host.
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  const start = { name: tidyName(name), rules, mode, seed: random().toString(36).slice(2) };
  const saved = { id, startedAt: Date.now(), start, log: [], undone: [] };
  storeOf(TOURNAMENTS).update((all) => [saved, ...withoutExpired(all, saved.startedAt)]);
  setFragment(`${id}/mode`, 'push');
}

const bin = (id: string): void => changeSaved(id, (saved) => ({ ...saved, deletedAt: Date.now() }));
const restore = (id: string): void => changeSaved(id, (saved) => ({ ...saved, deletedAt: undefined }));

/** Under the reader's rules, or those of the sheet whose link led here. */
function NewTournament(): ReactNode {
  const speaker = useSpeaker();
  const { t } = speaker;
  const [own, linked, { fields, put, clear }] = [
    useRuleSet(),
    readLink(RULES_LINK, useFragment() ?? ''),
    useDraft('new'),
  ];
  const set = 'data' in linked ? linked.data : own;
  return (
    <Panel title={t('desk.new')}>
      <form
        className={styles.stack}
        onSubmit={(event) => {
          event.preventDefault();
          create(fields.name ?? '', set);
          clear();
        }}
      >
        <TextField
          label={t('desk.new.name')}
          placeholder={t('desk.new.example')}
          note={t('desk.new.rules', { rules: nameOf(set, speaker) })}
          maxLength={LIMITS.letters}
          value={fields.name ?? ''}
          onChange={(name) => put({ name })}
        />
        <Button type="submit" look="primary" className="at-start">
          {t('desk.new.do')}
        </Button>
      </form>
    </Panel>
  );
}

function Entry({ saved }: { saved: SavedTournament }): ReactNode {
  const speaker = useSpeaker();
  const { t } = speaker;
  const { name, heldAt, pairs, rounds } = tournamentOf(saved);
  const facts = { day: dayLabel(heldAt, speaker), pairs: pairs.length, steps: saved.log.length };
  const words = (
    <>
      <strong>{name || t('desk.unnamed')}</strong>{' '}
      <small>{t('desk.list.about', { ...facts, version: versionOf(saved) })}</small>
    </>
  );
  return (
    <li className={styles.entry}>
      {isKept(saved) ? <a href={`#${saved.id}/${rounds.length > 0 ? 'rounds' : 'pairs'}`}>{words}</a> : <p>{words}</p>}
      <Button look="quiet" onClick={() => (isKept(saved) ? bin : restore)(saved.id)}>
        {t(isKept(saved) ? 'desk.list.delete' : 'desk.list.restore')}
      </Button>
    </li>
  );
}

function OpenFile(): ReactNode {
  const { t } = useSpeaker();
  const [news, setNews] = useState<'known' | 'second-version' | null>(null);
  const [refusal, setRefusal] = useState<Line | null>(null);

  function open(bytes: Uint8Array): void {
    setNews(null);
    const store = storeOf(TOURNAMENTS);
    const { all, id, as } = receive(store.read(), readTournamentFile(bytes));
    store.update(() => all);
    if (as === 'known' || as === 'second-version') setNews(as);
    else setFragment(`${id}/rounds`, 'push');
  }

  return (
    <Panel title={t('desk.file')}>
      <p className="short-text">{t('desk.file.text')}</p>
      <ButtonRow>
        <FileButton onRead={open} onRefusal={setRefusal}>
          {t('desk.file.open')}
        </FileButton>
      </ButtonRow>
      {news && <Warning>{t(`desk.file.${news}`)}</Warning>}
      <Refusal of={refusal} />
    </Panel>
  );
}

/** The tournaments on this device, and the ways to one more. */
export function Shelf(): ReactNode {
  const { t } = useSpeaker();
  const all = useStored(TOURNAMENTS);
  const [kept, binned] = [all.filter(isKept), all.filter((saved) => !isKept(saved))];
  const list = (entries: SavedTournament[]): ReactNode => (
    <ul className="plain-list">
      {entries.map((saved) => (
        <Entry key={saved.id} saved={saved} />
      ))}
    </ul>
  );
  return (
    <>
      {all.length > 0 && (
        <Panel title={t('desk.list')}>
          {list(kept)}
          {binned.length > 0 && (
            <Fold summary={t('desk.list.bin')}>
              {list(binned)}
              <Note>{t('desk.list.bin-note', { days: DAYS_IN_BIN })}</Note>
            </Fold>
          )}
        </Panel>
      )}
      <NewTournament />
      <OpenFile />
    </>
  );
}
