import { useMachine } from '@xstate/react';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { pauses, random } from '@/app/_platform/browser/surroundings';
import { askBot, askCoach } from '@/app/_platform/worker/client';
import { CoachProblem } from '@/app/_game/coach/CoachProblem';
import { heldSignsOf } from '@/app/_game/table/SignsHeld';
import { useRules } from '@/app/_platform/rules/useRules';
import { Button } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { Note } from '@/app/_ui/layout/Page';
import { storeOf, useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { maySign, roundViewOf, seated, signsStep, type Step } from '@/lib/engine';
import { sameRules } from '@/lib/house/settings/presets';
import { isSecret } from '@/lib/play/practice/hidden-style';
import { TABLE_OPTIONS } from '@/lib/play/practice/options';
import { hintTopics } from '@/lib/play/practice/player';
import { PRACTICE, type PartieRecord } from '@/lib/play/practice/record';
import { practiceMachine, waitsForTap } from '@/machines/practice';
import { Choices } from './Choices';
import { Cloth } from './Cloth';
import { Hint, Warning } from './Coaching';
import { PartnerSigns, SignBack } from './Deuten';
import { Dialog, useIsCovered } from '@/app/_ui/layout/Dialog';
import { narrate } from './narration';
import { PlayOptions } from './Options';
import { Outcome, PartieTafel } from './Outcome';
import { clearTable } from './partie-shelf';
import { promptOf, refusalAt } from './prompt';
import styles from './Table.module.css';

const save = (record: PartieRecord): void => storeOf(PRACTICE).update(() => record);

export function Table({ stored }: { stored: PartieRecord }): ReactNode {
  const { t, say } = useSpeaker();
  const [options, activeRules] = [useStored(TABLE_OPTIONS), useRules()];
  const [dialog, setDialog] = useState<'menu' | 'hint' | 'signs' | 'partner-signs' | null>(null);
  const isCovered = useIsCovered();
  const [state, send] = useMachine(practiceMachine.provide({ actions: { save: (_, { record }) => save(record) } }), {
    input: { record: stored, options, askBot, askCoach, random },
    clock: pauses,
  });
  // Another tab may have played on.
  useEffect(
    () =>
      storeOf(PRACTICE).subscribe(() =>
        queueMicrotask(() => {
          const record = storeOf(PRACTICE).read();
          if (record) send({ type: 'LOAD', record });
        }),
      ),
    [send],
  );
  useEffect(() => send({ type: 'OPTIONS', options }), [send, options]);
  useEffect(() => send({ type: 'COVER', isCovered }), [send, isCovered]);
  // The table fills the screen, so the page's footer makes way.
  useLayoutEffect(() => {
    document.body.classList.add(styles.seated);
    return () => document.body.classList.remove(styles.seated);
  }, []);

  const { game, record, step, advice, refusal } = state.context;
  const { round, seat } = game;
  const partnerSigns = round.game && heldSignsOf(roundViewOf(round, seat), round.game.table);
  const [gathering, ready] = [state.matches('gathering'), state.matches('player')];
  const onStep = (next: Step): void => send({ type: 'STEP', step: next });
  const close = (): void => setDialog(null);

  // A played card takes the focus with it.
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (ready && document.activeElement === document.body) table.current?.focus({ preventScroll: true });
  }, [ready]);

  if (state.matches('ended'))
    return (
      <Outcome
        game={game}
        record={record}
        nextGame={() => send({ type: 'NEXT_GAME' })}
        leave={clearTable}
        save={save}
      />
    );
  return (
    <div ref={table} tabIndex={-1} className={styles.table} data-ready={ready} data-opening={!round.game}>
      <Cloth
        key={record.games.length}
        game={game}
        wheels={options.wheels}
        gathering={gathering}
        chosen={state.matches('bots') ? null : step}
        onStep={onStep}
        onSigns={() => setDialog('partner-signs')}
      />
      <p role="status" className={styles.told}>
        {refusal ? (
          <strong className={styles.refusal} data-refusal>
            {say(refusalAt(game, refusal))}
          </strong>
        ) : (
          <>
            {say(narrate(game, record.games[record.games.length - 1].steps))}{' '}
            <strong>{!gathering && say(promptOf(game))}</strong>
          </>
        )}
      </p>
      {state.matches('failed') && <CoachProblem retry={() => send({ type: 'RETRY' })} />}
      <div className={styles.choices} aria-busy={state.matches('checking')}>
        <Choices game={game} onStep={onStep} />
        {state.matches('bots') && waitsForTap(state.context) && (
          <Button look="primary" className={styles.choice} onClick={() => send({ type: 'GO_ON' })}>
            {t('scenario.next')}
          </Button>
        )}
      </div>
      <div className={styles.tools}>
        {options.wheels.hint && (
          <Button look="quiet" disabled={!ready || hintTopics(game).length === 0} onClick={() => setDialog('hint')}>
            <Icon name="hint" /> {t('practice.hint')}
          </Button>
        )}
        {maySign(round, seat) && (
          <Button look="quiet" disabled={gathering} onClick={() => setDialog('signs')}>
            {t('practice.sign')}
          </Button>
        )}
        <Button look="quiet" onClick={() => setDialog('menu')}>
          {t('practice.menu')}
        </Button>
      </div>

      {state.matches('warning') && advice && step && (
        <Warning
          advice={advice}
          step={step}
          isStyleHidden={isSecret(record)}
          takeBack={() => send({ type: 'TAKE_BACK' })}
          confirm={() => send({ type: 'CONFIRM' })}
        />
      )}
      {dialog === 'hint' && <Hint game={game} record={record} wheels={options.wheels} onClose={close} />}
      {dialog === 'signs' && round.game && (
        <SignBack
          ranking={round.game.ranking}
          dealt={round.opening.hands[seat]}
          onClose={close}
          onSign={(signs) => [onStep(signsStep(seat, signs)), close()]}
        />
      )}
      {dialog === 'partner-signs' && round.game && partnerSigns && (
        <PartnerSigns ranking={round.game.ranking} signs={partnerSigns} onClose={close} />
      )}
      {dialog === 'menu' && (
        <Dialog title={t('practice.menu')} onClose={close}>
          <PartieTafel partie={game.partie} />
          {!sameRules(seated(record.rules, 4), activeRules) && <Note>{t('practice.other-rules')}</Note>}
          <PlayOptions />
          <Button onClick={clearTable}>{t('practice.leave')}</Button>
          <Note>{t('practice.leave-note')}</Note>
        </Dialog>
      )}
    </div>
  );
}
