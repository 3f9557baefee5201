import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Fold } from '@/app/_ui/controls/Fold';
import { Note, Warning } from '@/app/_ui/layout/Page';
import { TEAMS, type Side } from '@/lib/engine';
import { enterResult, impliedPoints, partienIn, readSlip, type SlipLine } from '@/lib/tournament/results';
import { pairsByNumber, type Result, type Tournament } from '@/lib/tournament/tournament';
import { countsZruckschneider } from '@/lib/tournament/tally';
import { focusField, useActing, useDesk, useDraft } from '../desk';
import shared from '../Desk.module.css';
import { Refusal } from '../Refusal';
import { StartNumber } from '../StartNumber';
import styles from './Rounds.module.css';

const fieldOf = (partie: number, side: Side | 'tick'): string => `${partie}-${side}`;
export const FIRST_FIELD = fieldOf(0, 0);

/** A score can be typed as it is written: 15:8. */
const SEPARATORS = [':', ' ', '-', '+', ',', '.', '/'];

interface Props {
  round: number;
  table: number;
  onDone: () => void;
}

export function SlipForm({ round, table, onDone }: Props): ReactNode {
  const { t } = useSpeaker();
  const [{ tournament }, { act, refusal }] = [useDesk(), useActing()];
  const played = tournament.rounds[round];
  const { pairs, result } = played.tables[table];
  const { fields, put, clear } = useDraft(`slip/${round}/${pairs}`);
  const form = useRef<HTMLFormElement>(null);
  const known = pairsByNumber(tournament);
  const hasTicks = countsZruckschneider(tournament) && !played.bracket;

  const entered = result && 'partien' in result ? result.partien : [];
  const lines = Array.from({ length: partienIn(tournament, played) }, (_, at): SlipLine => {
    const [first, second] = TEAMS.map((side) => fields[fieldOf(at, side)] ?? String(entered[at]?.score[side] ?? ''));
    const tick = fields[fieldOf(at, 'tick')] ?? String(entered[at]?.zruckschneider);
    return { points: [first, second], zruckschneider: hasTicks && tick === 'true' };
  });
  const toggleTick = (at: number): void => put({ [fieldOf(at, 'tick')]: String(!lines[at].zruckschneider) });

  function close(): void {
    clear();
    onDone();
  }

  function save(resultOf: (now: Tournament) => Result | null): void {
    const refused = act((now) => enterResult(now, { round, table, pairs }, resultOf(now)));
    if (refused) focusField(form.current, fieldOf(Number(refused.values?.partie ?? 1) - 1, 0));
    else close();
  }

  function onKey(event: KeyboardEvent, at: number, side: Side): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey) return;
    if (key === 'Escape') close();
    else if (hasTicks && key.toLowerCase() === 'z') toggleTick(at);
    else if (key === 'ArrowUp' || key === 'ArrowDown')
      focusField(form.current, fieldOf(at + (key === 'ArrowUp' ? -1 : 1), side));
    else if (key === 'Enter' && side === 1 && at === lines.length - 1) return;
    else if (key === 'Enter' || SEPARATORS.includes(key))
      focusField(form.current, side === 0 ? fieldOf(at, 1) : fieldOf(at + 1, 0));
    else return;
    event.preventDefault();
  }

  return (
    <form
      ref={form}
      className={shared.stack}
      onSubmit={(event) => {
        event.preventDefault();
        save((now) => readSlip(now, played, lines));
      }}
    >
      {result && <Warning>{t('desk.slip.has-result')}</Warning>}
      <table className={styles.slip}>
        <thead>
          <tr>
            <th scope="col">{t('desk.slip.partie')}</th>
            {pairs.map((number) => (
              <th key={number} scope="col">
                <StartNumber of={number} />
                {known.get(number)?.players.map((name, at) => (
                  <div key={at}>{name}</div>
                ))}
              </th>
            ))}
            {hasTicks && <th scope="col">{t('desk.slip.zruckschneider')}</th>}
          </tr>
        </thead>
        <tbody>
          {lines.map((typed, at) => (
            <tr key={at}>
              <th scope="row">{at + 1}.</th>
              {TEAMS.map((side) => (
                <td key={side}>
                  <input
                    name={fieldOf(at, side)}
                    aria-label={t('desk.slip.points', { partie: at + 1, number: pairs[side] })}
                    aria-invalid={refusal?.values?.partie === at + 1}
                    inputMode="numeric"
                    autoComplete="off"
                    placeholder={String(impliedPoints(tournament, typed, side) ?? '')}
                    value={typed.points[side]}
                    onChange={(event) => put({ [fieldOf(at, side)]: event.target.value })}
                    onKeyDown={(event) => onKey(event, at, side)}
                  />
                </td>
              ))}
              {hasTicks && (
                <td>
                  <label>
                    <input
                      type="checkbox"
                      aria-label={t('desk.slip.zruckschneider-in', { partie: at + 1 })}
                      checked={typed.zruckschneider}
                      onChange={() => toggleTick(at)}
                    />
                  </label>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <Refusal of={refusal} />
      <ButtonRow>
        <Button type="submit" look="primary">
          {t('desk.save')}
        </Button>
        <Button onClick={close}>{t('desk.cancel')}</Button>
        {result && (
          <Button look="quiet" onClick={() => save(() => null)}>
            {t('desk.slip.clear')}
          </Button>
        )}
      </ButtonRow>
      <Note>{t('desk.slip.help', { target: tournament.rules.target, tick: hasTicks })}</Note>
      <Fold summary={t('desk.slip.absent')}>
        {[...TEAMS, ...(played.bracket ? [] : (['both'] as const))].map((absent) => (
          <Button key={absent} onClick={() => save(() => ({ absent }))}>
            {t('desk.round.absent', { side: String(absent), number: absent === 'both' ? 0 : pairs[absent] })}
          </Button>
        ))}
      </Fold>
    </form>
  );
}
