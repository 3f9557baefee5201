'use client';

import clsx from 'clsx';
import { useEffect, useRef, type ReactNode } from 'react';
import { ModeEditor } from '@/app/_house/mode/ModeEditor';
import { Button, ButtonLink, ButtonRow } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { Page } from '@/app/_ui/layout/Page';
import { pathOf } from '@/app/_platform/browser/paths';
import { setFragment, useFragment } from '@/app/_platform/browser/useFragment';
import { useStored } from '@/app/_platform/storage/useStored';
import { LocalNames, useSpeaker } from '@/app/_platform/language/WordsProvider';
import { namesOf } from '@/lib/house/names';
import { conflictsOf } from '@/lib/house/drafting';
import { RULE_SETS, keptEntries, type SavedRuleSet } from '@/lib/house/stores/rule-sets';
import { editRuleSet, type Edit } from '../../_parts/actions';
import { Clauses } from './texts/Clauses';
import styles from '../../_parts/Editor.module.css';
import { Finish } from './Finish';
import { NewRuleSet } from './Identity';
import { Names } from './texts/Names';
import { Penalties } from './texts/Penalties';
import { PatternQuestion } from './questions/PatternQuestion';
import { Questions } from './questions/Question';
import { QrWarning } from './QrWarning';
import { Signals } from './texts/Signals';
import { STEPS, isQuestionStep, keysOf, type Step } from '../../_parts/steps';

interface Props {
  entry: SavedRuleSet;
  step: Step;
}

function StepBody({ entry, step }: Props): ReactNode {
  const edit: Edit = (change) => editRuleSet(entry.id, change);
  const editing = { draft: entry.draft, edit };
  if (isQuestionStep(step))
    return (
      <>
        {step === 'cards' && <PatternQuestion {...editing} />}
        <Questions step={step} {...editing} />
      </>
    );
  if (step === 'penalties') return <Penalties {...editing} />;
  if (step === 'tournament')
    return (
      <ModeEditor
        mode={entry.draft.tournament}
        rules={entry.draft.rules}
        onChange={(tournament) => edit((draft) => ({ ...draft, tournament }))}
        onClear={() => edit((draft) => ({ ...draft, tournament: undefined }))}
      />
    );
  if (step === 'clauses')
    return (
      <>
        <Clauses {...editing} />
        <QrWarning set={entry.set} />
      </>
    );
  if (step === 'done') return <Finish entry={entry} edit={edit} />;
  return (
    <>
      <Signals {...editing} />
      <Names {...editing} />
    </>
  );
}

function Steps({ entry, step }: Props): ReactNode {
  const { t, locale } = useSpeaker();
  const heading = useRef<HTMLHeadingElement>(null);
  const index = STEPS.indexOf(step);
  const next = STEPS.at(index + 1);
  const troubled = conflictsOf(entry.draft.rules).flatMap(({ keys }) => keys);
  const go = (to: Step): void => setFragment(`${entry.id}/${to}`, 'push');

  useEffect(() => {
    window.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [step]);

  return (
    <div className={styles.editor}>
      <h1>{entry.set.name || t('editor.unnamed')}</h1>
      <nav className={styles.tabs} aria-label={t('editor.steps')}>
        {STEPS.map((each) => (
          <button
            key={each}
            type="button"
            aria-current={each === step ? 'step' : undefined}
            onClick={() => each === step || go(each)}
          >
            {t(`editor.step.${each}`)}
            {keysOf(each).some((key) => troubled.includes(key)) && (
              <span className={styles.flag} role="img" aria-label={t('editor.has-conflict')}>
                !
              </span>
            )}
          </button>
        ))}
      </nav>
      <section key={step} className={clsx(styles.step, !isQuestionStep(step) && styles.narrow)} tabIndex={-1}>
        <header>
          <p className={styles.count}>{t('editor.step-of', { number: index + 1, total: STEPS.length })}</p>
          <h2 ref={heading} tabIndex={-1}>
            {t(`editor.heading.${step}`)}
          </h2>
        </header>
        <StepBody entry={entry} step={step} />
        <ButtonRow className={styles.onward}>
          {index > 0 && (
            <Button look="quiet" onClick={() => go(STEPS[index - 1])}>
              <Icon name="back" /> {t('editor.back')}
            </Button>
          )}
          {next ? (
            <Button look="primary" onClick={() => go(next)}>
              {t('editor.next', { step: t(`editor.step.${next}`) })} <Icon name="next" />
            </Button>
          ) : (
            <ButtonLink href={pathOf(locale, 'rules')}>{t('editor.overview')}</ButtonLink>
          )}
        </ButtonRow>
      </section>
    </div>
  );
}

/** The address is `#ID/STEP`, so a reload and Back return to the same place. */
export function Editor(): ReactNode {
  const { t } = useSpeaker();
  const fragment = useFragment();
  const entries = keptEntries(useStored(RULE_SETS));
  if (fragment === null) return <Page title={t('editor.title')}>{t('shell.loading')}</Page>;
  const [id, written] = fragment.split('/');
  const entry = entries.find((saved) => saved.id === id);
  return (
    <LocalNames names={entry ? namesOf(entry.draft) : {}}>
      {entry ? (
        <Steps entry={entry} step={STEPS.find((step) => step === written) ?? STEPS[0]} />
      ) : (
        <NewRuleSet isMissing={written !== undefined} />
      )}
    </LocalNames>
  );
}
