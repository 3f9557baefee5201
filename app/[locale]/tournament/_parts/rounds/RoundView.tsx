import { useCallback, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { TextField } from '@/app/_ui/controls/Fields';
import { Icon } from '@/app/_ui/Icon';
import { Note, Panel, Problem, Warning } from '@/app/_ui/layout/Page';
import { swappableIn } from '@/lib/tournament/course';
import { isOutdated } from '@/lib/tournament/finals';
import { drawNote, roundLabel } from '@/lib/tournament/labels';
import { missingIn } from '@/lib/tournament/tournament';
import { draftOf, focusField, useDesk, useDraft, useFirstFocus } from '../desk';
import shared from '../Desk.module.css';
import { DiscardDialog, SwapDialog } from './RoundDialogs';
import { Idle, Missing } from './RoundNotes';
import styles from './Rounds.module.css';
import { FIRST_FIELD, SlipForm } from './SlipForm';
import { TableList } from './TableList';
import { Latecomers, Vacancies } from './Unseated';

/** The slips come back in any order, so each starts with its table's number. */
function Slips({ index, onPick }: { index: number; onPick: (table: number) => void }): ReactNode {
  const { t } = useSpeaker();
  const { tournament, go } = useDesk();
  const round = tournament.rounds[index];
  const { fields, put, clear } = useDraft(`table/${index}`);
  const field = useRef<HTMLFormElement>(null);
  const [typed, missing] = [fields.table?.trim() ?? '', missingIn(round)];
  const table = round.tables[Number(typed) - 1] ? Number(typed) - 1 : undefined;

  useFirstFocus(field, 'table');

  function finish(): void {
    clear();
    focusField(field.current, 'table');
  }

  return (
    <Panel title={t('desk.slip')}>
      <form
        ref={field}
        className={styles.pick}
        onSubmit={(event) => {
          event.preventDefault();
          const chosen = typed ? table : missing.at(0);
          if (chosen !== undefined) onPick(chosen);
        }}
      >
        <TextField
          name="table"
          label={t('desk.slip.table')}
          inputMode="numeric"
          maxLength={4}
          placeholder={missing.length > 0 ? String(missing[0] + 1) : undefined}
          value={fields.table ?? ''}
          onChange={(text) => put({ table: text })}
        />
        <p className="short-text">{missing.length > 0 ? <Missing round={round} /> : t('desk.round.complete')}</p>
      </form>
      {table !== undefined && <SlipForm key={table} round={index} table={table} onDone={finish} />}
      {typed && table === undefined && <Problem>{t('desk.slip.no-table', { tables: round.tables.length })}</Problem>}
      {!typed && missing.length > 0 && <Note>{t('desk.slip.start')}</Note>}
      {!typed && missing.length === 0 && (
        <Button look="primary" className="at-start" onClick={() => go('rounds', index + 2)}>
          {t('desk.round.go-on')} <Icon name="next" />
        </Button>
      )}
    </Panel>
  );
}

export function RoundView({ index }: { index: number }): ReactNode {
  const { t, say } = useSpeaker();
  const { saved, tournament, go } = useDesk();
  const [dialog, setDialog] = useState<'swap' | 'discard' | null>(null);
  const slips = useRef<HTMLDivElement>(null);
  const round = tournament.rounds[index];
  const isLast = index === tournament.rounds.length - 1;

  const pick = useCallback(
    (table: number) => {
      flushSync(() => draftOf(saved.id, `table/${index}`).put({ table: String(table + 1) }));
      focusField(slips.current, FIRST_FIELD);
      slips.current?.querySelector('table')?.scrollIntoView({ block: 'nearest' });
    },
    [saved.id, index],
  );

  return (
    <>
      <div className={shared.titled}>
        <div>
          <h2>{say(roundLabel(round, index))}</h2>
          <Note>{drawNote(round).map(say).join(' · ')}</Note>
        </div>
        <ButtonRow>
          <Button onClick={() => go('print', 'plan', index + 1)}>{t('desk.print.plan')}</Button>
          <Button onClick={() => go('print', 'slips', index + 1)}>{t('desk.print.slips')}</Button>
        </ButtonRow>
      </div>
      {isOutdated(tournament, index) && <Warning>{t('desk.round.outdated')}</Warning>}
      <Vacancies index={index} />
      {isLast && <Latecomers index={index} />}
      <div className={shared.columns}>
        <div ref={slips} className={styles.slips}>
          <Slips index={index} onPick={pick} />
        </div>
        <div className={shared.stack}>
          <TableList index={index} onPick={pick} />
          <Idle round={round} />
          <ButtonRow>
            {swappableIn(tournament, index).length > 2 && (
              <Button onClick={() => setDialog('swap')}>{t('desk.round.swap')}</Button>
            )}
            {isLast && <Button onClick={() => setDialog('discard')}>{t('desk.round.discard')}</Button>}
          </ButtonRow>
        </div>
      </div>
      {dialog === 'swap' && <SwapDialog index={index} onClose={() => setDialog(null)} />}
      {dialog === 'discard' && isLast && <DiscardDialog index={index} onClose={() => setDialog(null)} />}
    </>
  );
}
