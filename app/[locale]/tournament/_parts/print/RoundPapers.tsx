import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { tableNotes } from '@/lib/tournament/labels';
import { partienIn } from '@/lib/tournament/results';
import { pairsByNumber, seatsIn, type Round } from '@/lib/tournament/tournament';
import { countsZruckschneider } from '@/lib/tournament/tally';
import { useDesk } from '../desk';
import { Idle } from '../rounds/RoundNotes';
import { Players, StartNumber } from '../StartNumber';
import styles from './Print.module.css';

/** Up to here one glance down the plan finds a pair. */
const FEW_TABLES = 10;

export function TablePlan({ round }: { round: Round }): ReactNode {
  const { t, say } = useSpeaker();
  const [pairs, notesOf] = [pairsByNumber(useDesk().tournament), tableNotes(round)];
  return (
    <>
      {round.tables.length > FEW_TABLES && (
        <section className={styles.index}>
          <h2>{t('desk.print.find')}</h2>
          <ul>
            {seatsIn(round).map(({ number, table }) => (
              <li key={number}>
                {number} → <b>{table + 1}</b>
              </li>
            ))}
          </ul>
        </section>
      )}
      <Idle round={round} />
      <table className={styles.plan}>
        <thead>
          <tr>
            <th scope="col">{t('desk.slip.table')}</th>
            <th scope="col">{t('desk.column.pair')}</th>
            <th scope="col">{t('desk.column.opponents')}</th>
          </tr>
        </thead>
        <tbody>
          {round.tables.map((table, at) => (
            <tr key={at}>
              <th scope="row">
                {at + 1} <small>{notesOf(table).map(say).join(' · ')}</small>
              </th>
              {table.pairs
                .flatMap((number) => pairs.get(number) ?? [])
                .map((pair) => (
                  <td key={pair.number}>
                    <div>
                      <StartNumber of={pair.number} />
                      <span>
                        <Players of={pair.players} />{' '}
                        {pair.leftAfter !== undefined && <small>{t('desk.pairs.left')}</small>}
                      </span>
                    </div>
                  </td>
                ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

const SLIPS_A_PAGE = 4;

/** One for each table that plays, to be cut apart. */
export function Slips({ round, heading }: { round: Round; heading: [name: string, round: string] }): ReactNode {
  const { t, say } = useSpeaker();
  const { tournament } = useDesk();
  const [pairs, notesOf] = [pairsByNumber(tournament), tableNotes(round)];
  const hasTicks = countsZruckschneider(tournament) && !round.bracket;
  const slips = round.tables.flatMap((table, at) =>
    table.result && 'absent' in table.result ? (
      []
    ) : (
      <section key={at} className={styles.slip}>
        <p className="kicker">{heading[0]}</p>
        <header>
          <h2>{t('desk.table', { number: at + 1 })}</h2>
          <p>{[heading[1], ...notesOf(table).map(say)].join(' · ')}</p>
        </header>
        <table>
          <thead>
            <tr>
              <th scope="col">{t('desk.slip.to', { target: tournament.rules.target })}</th>
              {table.pairs.map((number) => (
                <th key={number} scope="col">
                  <StartNumber of={number} />
                  {pairs.get(number)?.players.map((name, player) => (
                    <div key={player}>{name}</div>
                  ))}
                </th>
              ))}
              {hasTicks && <th scope="col">{t('desk.slip.zruckschneider')}</th>}
            </tr>
          </thead>
          <tbody>
            {Array.from({ length: partienIn(tournament, round) }, (_, partie) => (
              <tr key={partie}>
                <th scope="row">{partie + 1}.</th>
                <td />
                <td />
                {hasTicks && <td className={styles.tick} />}
              </tr>
            ))}
          </tbody>
        </table>
        <footer>
          {table.pairs.map((number) => (
            <p key={number}>{t('desk.slip.sign', { number })}</p>
          ))}
        </footer>
      </section>
    ),
  );
  return Array.from({ length: Math.ceil(slips.length / SLIPS_A_PAGE) }, (_, page) => (
    <div key={page} className={styles.slips}>
      {slips.slice(page * SLIPS_A_PAGE, (page + 1) * SLIPS_A_PAGE)}
    </div>
  ));
}
