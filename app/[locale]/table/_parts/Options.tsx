import type { ReactNode } from 'react';
import { Choice, Switch } from '@/app/_ui/controls/Choice';
import { Note } from '@/app/_ui/layout/Page';
import { patchStored, useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { OPPONENTS, STRENGTHS } from '@/lib/coach/types';
import { PACES, TABLE_OPTIONS, WHEELS, type Pace, type TableOptions } from '@/lib/play/practice/options';

const change = (part: Partial<TableOptions>): void => patchStored(TABLE_OPTIONS, part);

export function BotOptions(): ReactNode {
  const { t } = useSpeaker();
  const { strength, style } = useStored(TABLE_OPTIONS);
  return (
    <>
      <Choice
        legend={t('practice.strength')}
        options={STRENGTHS}
        value={strength}
        labelOf={(each) => t(`practice.strength.${each}`)}
        onChange={(next) => change({ strength: next })}
      />
      <Choice
        legend={t('practice.style')}
        options={OPPONENTS}
        value={style}
        labelOf={(each) => t(`coach.opponent.${each}`)}
        onChange={(next) => change({ style: next })}
      />
      <Note>{t(`coach.opponent.${style}-sits`)}</Note>
    </>
  );
}

/** These can change in the middle of a game. */
export function PlayOptions(): ReactNode {
  const { t } = useSpeaker();
  const { pace, wheels } = useStored(TABLE_OPTIONS);
  return (
    <>
      <Choice
        legend={t('practice.pace')}
        options={Object.keys(PACES) as Pace[]}
        value={pace}
        labelOf={(each) => t(`practice.pace.${each}`)}
        onChange={(next) => change({ pace: next })}
      />
      <div role="group" aria-label={t('practice.wheels')}>
        {WHEELS.map((wheel) => (
          <Switch key={wheel} checked={wheels[wheel]} onChange={(on) => change({ wheels: { ...wheels, [wheel]: on } })}>
            {t(`practice.wheel.${wheel}`)}
          </Switch>
        ))}
      </div>
    </>
  );
}
