import type { FormEvent, ReactNode } from 'react';
import { setFragment } from '@/app/_platform/browser/useFragment';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { TextField } from '@/app/_ui/controls/Fields';
import { Icon } from '@/app/_ui/Icon';
import { Panel, Warning } from '@/app/_ui/layout/Page';
import { drawRound, needsBye, proposedSeed, type Stage } from '@/lib/tournament/course';
import { drawPartners } from '@/lib/tournament/entry';
import { finalsAfter, qualifyingOf } from '@/lib/tournament/finals';
import { groupCountOf } from '@/lib/tournament/groups';
import { roundLabel } from '@/lib/tournament/labels';
import { isPresent, missingIn, pairsByNumber } from '@/lib/tournament/tournament';
import { useActing, useDesk, useDraft } from '../desk';
import shared from '../Desk.module.css';
import { Refusal } from '../Refusal';
import { PlayoffButtons } from '../standings/PlayoffButtons';
import { Players, StartNumber } from '../StartNumber';
import { Missing } from './RoundNotes';
import styles from './Rounds.module.css';

function Field(): ReactNode {
  const { t } = useSpeaker();
  const [{ tournament }, { act }] = [useDesk(), useActing()];
  const { mode, rounds, singles } = tournament;
  const pairs = tournament.pairs.filter(isPresent).length;
  const groups = mode.pairing === 'groups' && rounds.length === 0 ? groupCountOf(pairs, mode.groupSize) : 0;
  return (
    <>
      <p>{t('desk.next.field', { pairs, groups })}</p>
      {singles.length > 0 && (
        <Warning>
          <span className={shared.prompt}>
            <span>{t('desk.next.singles', { names: singles })}</span>
            {singles.length > 1 && <Button onClick={() => act(drawPartners)}>{t('desk.singles.draw')}</Button>}
          </span>
        </Warning>
      )}
      {needsBye(tournament) && <Warning>{t('desk.next.odd')}</Warning>}
    </>
  );
}

function Finalists(): ReactNode {
  const { t } = useSpeaker();
  const { tournament } = useDesk();
  const [last, pairs] = [tournament.rounds.at(-1), pairsByNumber(tournament)];
  const numbers = last?.bracket ? (finalsAfter(tournament, last).bracket ?? []) : qualifyingOf(tournament).finalists;
  return (
    <>
      <p>{t('desk.next.finalists')}</p>
      <ul className={styles.finalists}>
        {numbers
          .flatMap((number) => pairs.get(number ?? 0) ?? [])
          .map(({ number, players }) => (
            <li key={number}>
              <StartNumber of={number} />{' '}
              <span>
                <Players of={players} />
              </span>
            </li>
          ))}
      </ul>
    </>
  );
}

function Draw({ isFinals, isByLot }: { isFinals: boolean; isByLot: boolean }): ReactNode {
  const { t } = useSpeaker();
  const [{ saved, tournament, go }, { act, refusal }] = [useDesk(), useActing()];
  const index = tournament.rounds.length;
  // The number stays, so that a draw that was taken back can be made again.
  const { fields, put } = useDraft(`seed/${index}`);
  const bye = !isFinals && needsBye(tournament);

  function draw(event: FormEvent): void {
    event.preventDefault();
    if (!act((now) => drawRound(now, index, fields.seed ?? '')))
      setFragment(`${saved.id}/rounds/${index + 1}`, 'replace');
  }

  return (
    <form className={shared.stack} onSubmit={draw}>
      {isFinals ? <Finalists /> : <Field />}
      {isByLot && (
        <div className={styles.seed}>
          <TextField
            label={t('desk.next.seed')}
            note={t('desk.next.seed-note')}
            inputMode="numeric"
            maxLength={12}
            value={fields.seed ?? proposedSeed(tournament)}
            onChange={(seed) => put({ seed })}
          />
        </div>
      )}
      <Refusal of={refusal} />
      <ButtonRow>
        {bye && <Button onClick={() => go('pairs', 'filler')}>{t('desk.next.filler')}</Button>}
        <Button type="submit" look="primary">
          {isByLot ? t('desk.next.draw', { bye }) : t('desk.next.plan')}
        </Button>
      </ButtonRow>
    </form>
  );
}

function Step({ stage }: { stage: Stage }): ReactNode {
  const { t, say } = useSpeaker();
  const { tournament, go } = useDesk();
  const onward = (to: string, label: string): ReactNode => (
    <Button look="primary" className="at-start" onClick={() => go(to)}>
      {label} <Icon name="next" />
    </Button>
  );
  switch (stage.needs) {
    case 'round':
    case 'finals':
      return <Draw isFinals={stage.needs === 'finals'} isByLot={stage.isByLot} />;
    case 'pairs':
    case 'nothing': {
      const isOver = stage.needs === 'nothing';
      return (
        <>
          <p>{t(isOver ? 'desk.next.over' : 'desk.next.pairs')}</p>
          {isOver ? onward('standings', t('desk.next.to-standings')) : onward('pairs', t('desk.next.to-pairs'))}
        </>
      );
    }
    case 'playoff':
      return (
        <>
          <p>{t('desk.next.playoff', { finals: tournament.mode.finals })}</p>
          {stage.ties.map((among) => (
            <PlayoffButtons key={String(among)} among={among} />
          ))}
        </>
      );
    case 'results':
      return (
        <>
          <p>{t('desk.next.results')}</p>
          {tournament.rounds.map(
            (round, index) =>
              missingIn(round).length > 0 && (
                <p key={index}>
                  <strong>{say(roundLabel(round, index))}:</strong> <Missing round={round} />
                </p>
              ),
          )}
        </>
      );
  }
}

/** What the evening needs next, with the one button that does it. */
export function NextStep({ stage }: { stage: Stage }): ReactNode {
  const { t } = useSpeaker();
  const number = useDesk().tournament.rounds.length + 1;
  const title =
    stage.needs === 'round' ? t('desk.round.number', { number }) : t('desk.round.next', { needs: stage.needs });
  return (
    <Panel title={title} className={styles.next}>
      <Step stage={stage} />
    </Panel>
  );
}
