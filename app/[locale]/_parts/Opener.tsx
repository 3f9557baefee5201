import { useMemo, type ReactNode } from 'react';
import { useRules, useRulesName } from '@/app/_platform/rules/useRules';
import { Scenario } from '@/app/_scenarios/Scenario';
import { useIsLive } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { poseScenario, type Spec } from '@/lib/scenarios';

export function Opener({ spec, onLeave }: { spec: Spec; onLeave: () => void }): ReactNode {
  const { t } = useSpeaker();
  const [rules, rulesName, isLive] = [useRules(), useRulesName(), useIsLive()];
  const posing = useMemo(() => poseScenario(spec, rules), [spec, rules]);
  return (
    <div data-scenario="opener" data-pending={!isLive || undefined} inert={!isLive}>
      <Scenario
        key={JSON.stringify(rules)}
        posing={posing}
        caption={t('start.try')}
        rulesName={rulesName}
        onLeave={onLeave}
      />
    </div>
  );
}
