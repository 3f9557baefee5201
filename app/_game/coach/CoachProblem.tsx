import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/controls/Button';
import { Problem } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { RuleError } from '@/lib/engine';
import { ruleErrorLines } from '@/lib/language';

/** A refusal names its cause. Anything else is the worker's fault, and worth another try. */
export function CoachProblem({ error, retry }: { error?: unknown; retry: () => void }): ReactNode {
  const { t, say } = useSpeaker();
  if (error instanceof RuleError) return <Problem>{say(ruleErrorLines(error))}</Problem>;
  return (
    <Problem>
      {t('coach.failed')}
      <Button onClick={retry}>{t('coach.retry')}</Button>
    </Problem>
  );
}
