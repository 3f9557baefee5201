import { useState, type ReactNode } from 'react';
import { ReplaceQuestion } from '@/app/_house/ReplaceQuestion';
import { useRuleSet } from '@/app/_platform/rules/useRules';
import { Button, ButtonLink, ButtonRow } from '@/app/_ui/controls/Button';
import { Panel } from '@/app/_ui/layout/Page';
import { pathOf } from '@/app/_platform/browser/paths';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { RULES_LINK, type RuleSet } from '@/lib/house/rule-set';
import { writeLink } from '@/lib/storage/link';
import { nameOf } from '@/app/_house/sheet/sheet-link';
import { useAdoption } from './useAdoption';

const focus = (element: HTMLElement | null): void => element?.focus();

/** Offers rules that are not the reader's, and asks before anything changes. */
export function Adopt({ set, shortened }: { set: RuleSet; shortened?: boolean }): ReactNode {
  const speaker = useSpeaker();
  const { t, locale } = speaker;
  const own = useRuleSet();
  const { isOwn, present, adopt } = useAdoption(set);
  const [step, setStep] = useState<'offer' | 'ask' | 'declined' | 'done'>('offer');

  function confirm(): void {
    adopt();
    setStep('done');
  }

  if (isOwn) {
    return (
      step === 'done' && (
        <Panel>
          <p role="status" tabIndex={-1} ref={focus}>
            {t('sheet.adopt.done')}
          </p>
          <ButtonRow>
            <ButtonLink look="primary" href={pathOf(locale, 'lessons')}>
              {t('sheet.adopt.lessons')}
            </ButtonLink>
            <ButtonLink href={pathOf(locale, 'trainer')}>{t('sheet.adopt.trainer')}</ButtonLink>
          </ButtonRow>
        </Panel>
      )
    );
  }

  if (step === 'ask' && !present) {
    return (
      <Panel key="ask">
        <p tabIndex={-1} ref={focus}>
          {t('sheet.adopt.question')} <b>{nameOf(own, speaker)}</b>
        </p>
        <ButtonRow>
          <Button look="primary" onClick={confirm}>
            {t('sheet.adopt.yes')}
          </Button>
          <Button onClick={() => setStep('declined')}>{t('sheet.adopt.no')}</Button>
        </ButtonRow>
      </Panel>
    );
  }

  return (
    <Panel>
      <p>{t(present ? 'sheet.adopt.other-version' : 'sheet.adopt.foreign')}</p>
      <ButtonRow>
        <Button look="primary" autoFocus={step === 'declined'} onClick={() => setStep('ask')}>
          {t('sheet.adopt.offer')}
        </Button>
        <ButtonLink href={`${pathOf(locale, 'rules', 'compare')}#${writeLink(RULES_LINK, set)}`} prefetch={false}>
          {t('sheet.adopt.compare')}
        </ButtonLink>
      </ButtonRow>
      {step === 'ask' && present && (
        <ReplaceQuestion
          set={set}
          present={present}
          shortened={shortened}
          onAdopted={() => setStep('done')}
          onCancel={() => setStep('offer')}
        />
      )}
    </Panel>
  );
}
