import { useRef, type FormEvent, type KeyboardEvent, type ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Switch } from '@/app/_ui/controls/Choice';
import { TextField } from '@/app/_ui/controls/Fields';
import { Dialog } from '@/app/_ui/layout/Dialog';
import { Note, Panel } from '@/app/_ui/layout/Page';
import { enter, leave, nextNumberOf, rename } from '@/lib/tournament/entry';
import { isPresent, wasDrawn, type Pair } from '@/lib/tournament/tournament';
import { focusField, useActing, useDesk, useDraft, useFirstFocus } from '../desk';
import styles from '../Desk.module.css';
import { Refusal } from '../Refusal';

const PLAYERS = ['first', 'second'] as const;

function Names({ names, onChange }: { names: string[]; onChange: (names: Record<string, string>) => void }): ReactNode {
  const { t } = useSpeaker();
  return PLAYERS.map((name, at) => (
    <TextField
      key={name}
      name={name}
      label={t('desk.column.player', { number: at + 1 })}
      value={names[at]}
      onChange={(text) => onChange({ [name]: text })}
    />
  ));
}

function moveOn(event: KeyboardEvent<HTMLFormElement>): void {
  const next = { number: 'first', first: 'second' }[(event.target as HTMLInputElement).name];
  if (event.key !== 'Enter' || !next) return;
  event.preventDefault();
  focusField(event.currentTarget, next);
}

export function NewPair({ isFiller }: { isFiller: boolean }): ReactNode {
  const { t } = useSpeaker();
  const [{ tournament, go }, { act, refusal }, { fields, put, clear }] = [useDesk(), useActing(), useDraft('pair')];
  const form = useRef<HTMLFormElement>(null);
  const names = PLAYERS.map((name) => fields[name] ?? '');
  useFirstFocus(form, 'first');

  function submit(event: FormEvent): void {
    event.preventDefault();
    const number = fields.number?.trim() ? Number(fields.number) : undefined;
    if (act((now) => enter(now, [{ number, names, filler: isFiller }]))) return;
    clear();
    if (isFiller) go('rounds', tournament.rounds.length + 1);
    else focusField(form.current, number === undefined ? 'first' : 'number');
  }

  return (
    <Panel title={t(isFiller ? 'desk.next.filler' : 'desk.pairs.add')}>
      <form ref={form} className={styles.stack} onSubmit={submit} onKeyDown={moveOn}>
        <div className={styles.narrowField}>
          <TextField
            name="number"
            label={t('desk.pairs.number')}
            inputMode="numeric"
            placeholder={String(nextNumberOf(tournament))}
            value={fields.number ?? ''}
            onChange={(number) => put({ number })}
          />
        </div>
        <Names names={names} onChange={put} />
        <Refusal of={refusal} />
        <Button type="submit" look="primary" className="at-start">
          {t('desk.pairs.do')}
        </Button>
        <Note>{t(isFiller ? 'desk.pairs.filler-help' : 'desk.pairs.help')}</Note>
      </form>
    </Panel>
  );
}

export function PairDialog({ pair, onClose }: { pair: Pair; onClose: () => void }): ReactNode {
  const { t } = useSpeaker();
  const { number } = pair;
  const [{ tournament }, { act, refusal }, { fields, put, clear }] = [
    useDesk(),
    useActing(),
    useDraft(`pair/${number}`),
  ];
  const names = PLAYERS.map((name, at) => fields[name] ?? pair.players[at]);
  const isFiller = fields.filler ? fields.filler === 'true' : pair.filler === true;
  const isDrawn = wasDrawn(tournament, number);

  function close(): void {
    clear();
    onClose();
  }
  const finish = (command: Parameters<typeof act>[0]): void => void (act(command) || close());

  return (
    <Dialog title={t('desk.pairs.pair', { number })} onClose={close} decisive>
      <form
        className={styles.stack}
        onKeyDown={moveOn}
        onSubmit={(event) => {
          event.preventDefault();
          finish(() => rename(number, names, isFiller));
        }}
      >
        <Names names={names} onChange={put} />
        <Switch checked={isFiller} onChange={(filler) => put({ filler: String(filler) })}>
          {t('desk.pairs.filler-switch')}
        </Switch>
        <Refusal of={refusal} />
        <ButtonRow>
          <Button type="submit" look="primary">
            {t('desk.save')}
          </Button>
          <Button onClick={close}>{t('desk.cancel')}</Button>
        </ButtonRow>
      </form>
      <div className={styles.apart}>
        {isDrawn && <Note>{t('desk.pairs.withdraw-note')}</Note>}
        {isPresent(pair) ? (
          <Button onClick={() => finish((now) => leave(now, number))}>
            {t(isDrawn ? 'desk.pairs.withdraw' : 'desk.pairs.remove')}
          </Button>
        ) : (
          <Button onClick={() => finish(() => ({ did: 'return', number }))}>{t('desk.pairs.return')}</Button>
        )}
      </div>
    </Dialog>
  );
}
