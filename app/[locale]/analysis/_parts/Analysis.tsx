'use client';

import clsx from 'clsx';
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useRules } from '@/app/_platform/rules/useRules';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import foldStyles from '@/app/_ui/controls/Fold.module.css';
import { Problem } from '@/app/_ui/layout/Page';
import { ShareButton } from '@/app/_ui/controls/ShareButton';
import { setFragment, useFragment } from '@/app/_platform/browser/useFragment';
import { useStored } from '@/app/_platform/storage/useStored';
import { GameTable } from '@/app/_game/table/GameTable';
import { Seated, useSpeaker } from '@/app/_platform/language/WordsProvider';
import { fittedTo, misfitOf, withBasis, type Basis } from '@/lib/play/analysis/refit-moves';
import {
  ANALYSIS_LINK,
  nothingEntered,
  publicTableOf,
  withMove,
  type EnteredPosition,
} from '@/lib/play/analysis/entered-position';
import { statusOf, type Status } from '@/lib/play/analysis/status';
import { RuleError, attempt, emptyTable, hasPartners, seated, teamOf, type Card } from '@/lib/engine';
import { sameRules } from '@/lib/house/settings/presets';
import { readLink, writeLink } from '@/lib/storage/link';
import { SETTINGS } from '@/lib/storage/display-settings';
import { roleNounOf, ruleErrorLines } from '@/lib/language';
import styles from './Analysis.module.css';
import { AdviceView, OddsView, type Asked } from '@/app/_game/coach/CoachView';
import { HoldMap } from '@/app/_game/coach/HoldMap';
import { Loading } from '@/app/_ui/layout/on-demand';
import { MisfitNotice } from './MisfitNotice';
import { Moves } from './Moves';
import { Setup } from './Setup';

function askedAt(status: Status): Asked[] {
  if (status.is === 'announcing') return [status.topic];
  if (status.is !== 'playing' || status.situation.table.stake.result) return [];
  return status.topics.length > 0 ? status.topics : ['odds'];
}

interface FindingsProps {
  entry: EnteredPosition;
  status: Status;
  /** What follows one of these stays out of sight. */
  awaited: readonly Asked[];
  onSettled: (asked: Asked) => void;
}

function Findings({ entry, status, awaited, onSettled }: FindingsProps): ReactNode {
  const { t, say } = useSpeaker();
  if (status.is === 'unfinished') return <p className={styles.todo}>{t(`analysis.lacks.${status.lacks}`)}</p>;
  if (status.is === 'impossible')
    return (
      <Problem>
        <p>
          <strong>{t('analysis.impossible')}</strong> {say(ruleErrorLines(status.error))}
        </p>
      </Problem>
    );
  const result = status.is === 'playing' && status.situation.table.stake.result;
  if (result)
    return (
      <p className={styles.todo}>
        {t('task.written.answer', { team: result.team === teamOf(entry.position.seat) ? 0 : 1, points: result.points })}
      </p>
    );
  return askedAt(status).map((asked) => (
    <div key={asked} className={clsx(awaited.includes(asked) && styles.awaited)}>
      {asked === 'odds' ? (
        <OddsView entry={entry} onSettled={onSettled} />
      ) : (
        <AdviceView entry={entry} about={asked} onSettled={onSettled} />
      )}
    </div>
  ));
}

/** The address is the state: a reload, Back and a shared link all give the same entry. */
function Workbench({ entry, fragment }: { entry: EnteredPosition; fragment: string }): ReactNode {
  const { t } = useSpeaker();
  const { labels } = useStored(SETTINGS);
  const ownRules = useRules();
  const { position } = entry;
  const status = useMemo(() => statusOf(position), [position]);
  const hasAdvice = status.is === 'playing' || status.is === 'announcing';
  const [startsOpen] = useState(!hasAdvice);
  // No one knows how tall the advice will be, so a page that opens at it shows what lies below only afterwards.
  const [opening, setOpening] = useState({ fragment, awaited: askedAt(status) });
  const awaited = opening.fragment === fragment ? opening.awaited : [];
  const settle = useCallback(
    (asked: Asked) => setOpening((last) => ({ ...last, awaited: last.awaited.filter((each) => each !== asked) })),
    [],
  );
  const setup = useRef<HTMLDetailsElement>(null);
  const findings = useRef<HTMLDivElement>(null);
  const written = useRef<string>(null);
  // A seat or an announcement that would move cards to other players waits here, and the entry stays as it is.
  const [wish, setWish] = useState<{ basis: Basis; fragment: string } | null>(null);
  const { seat, schlag, trumpf } = position;
  const basis = wish?.fragment === fragment ? wish.basis : { seat, schlag, trumpf };
  const misfit = misfitOf(position, basis);

  function change(next: EnteredPosition, mode: 'push' | 'replace' = 'replace'): void {
    written.current = writeLink(ANALYSIS_LINK, next);
    setWish(null);
    setFragment(written.current, mode);
  }

  const startAnew = (): void =>
    setFragment(
      hasPartners(position.rules) ? '' : writeLink(ANALYSIS_LINK, nothingEntered(seated(ownRules, 2))),
      'push',
    );

  const rebase = (next: Basis): void =>
    misfitOf(position, next)
      ? setWish({ basis: next, fragment })
      : change({ ...entry, position: withBasis(position, next) });

  // An entry that was not tapped in just now opens at its advice, or at the form if there is none to give.
  useEffect(() => {
    if (fragment === written.current || !setup.current) return;
    written.current = null;
    setup.current.open = !hasAdvice;
    if (hasAdvice) findings.current?.scrollIntoView();
  }, [fragment, hasAdvice]);

  const table = publicTableOf(position) ?? attempt(() => emptyTable(position.rules, position.score));
  const ranking = status.is === 'playing' && position.schlag ? status.situation.rankings[0] : null;
  const mayPlay = !misfit && status.is === 'playing' && status.topics.includes('card');
  const play = (card: Card): void => change({ ...entry, position: withMove(position, card) });

  return (
    <div>
      <div className={styles.columns}>
        <details ref={setup} className={clsx(foldStyles.fold, styles.setup)} open={startsOpen}>
          <summary>{t('analysis.setup')}</summary>
          <Setup entry={entry} basis={basis} onChange={change} onBasis={rebase} />
        </details>
        <div className={styles.board}>
          {!sameRules(seated(position.rules, 4), ownRules) && (
            <p className={styles.todo}>{t('analysis.other-rules')}</p>
          )}
          {!(table instanceof RuleError) && (
            <div className={styles.table}>
              <GameTable
                position={position}
                table={table}
                expectsCard
                lookOf={(card) => ({
                  showName: labels,
                  role: ranking && roleNounOf(ranking, card),
                  onTap: mayPlay ? () => play(card) : undefined,
                })}
              />
            </div>
          )}
          {!misfit && <Moves position={position} onChange={(next) => change({ ...entry, position: next })} />}
        </div>
        <div ref={findings} className={clsx(styles.findings, awaited.length > 0 && styles.awaited)}>
          {!misfit && <Findings entry={entry} status={status} awaited={awaited} onSettled={settle} />}
          <ButtonRow>
            <ShareButton>{t('shell.copy-link')}</ShareButton>
            <Button look="quiet" onClick={startAnew}>
              {t('analysis.anew')}
            </Button>
          </ButtonRow>
        </div>
        <div className={styles.map}>
          <HoldMap position={position} />
        </div>
      </div>
      {misfit && (
        <MisfitNotice
          misfit={misfit}
          viewer={seat}
          onKeep={() => setWish(null)}
          onFit={() => change({ ...entry, position: fittedTo(position, basis) }, 'push')}
        />
      )}
    </div>
  );
}

export function Analysis(): ReactNode {
  const { t } = useSpeaker();
  const [rules, fragment] = [useRules(), useFragment()];
  const link = useMemo(() => (fragment ? readLink(ANALYSIS_LINK, fragment) : null), [fragment]);
  const entry = useMemo(() => (link && 'data' in link ? link.data : nothingEntered(rules)), [link, rules]);
  if (fragment === null)
    return (
      <div className={styles.loading}>
        <Loading />
      </div>
    );
  return (
    <>
      {link && 'fault' in link && <Problem>{t(`shell.link.${link.fault}`)}</Problem>}
      <Seated at={entry.position.rules}>
        <Workbench entry={entry} fragment={fragment} />
      </Seated>
    </>
  );
}
