import type { ReactNode } from 'react';
import { Choice, Switch } from '@/app/_ui/controls/Choice';
import { Note } from '@/app/_ui/layout/Page';
import { patchStored, useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { STRENGTHS } from '@/lib/coach/types';
import { PACES, STYLE_CHOICES, TABLE_OPTIONS, WHEELS, type Pace, type TableOptions } from '@/lib/play/practice/options';
import { PARTNER_STYLES } from '@/lib/play/practice/record';

const change = (part: Partial<TableOptions>): void => patchStored(TABLE_OPTIONS, part);

export function BotOptions(): ReactNode {
  const { t } = useSpeaker();
  const { strength, style } = useStored(TABLE_OPTIONS);
  return (
    <>
      <Choice
        legend={t('practice.strength')}
        options={STRENGTHS}
        columns={3}
        value={strength}
        labelOf={(each) => t(`practice.strength.${each}`)}
        onChange={(next) => change({ strength: next })}
      />
      <Choice
        legend={t('practice.style')}
        options={STYLE_CHOICES}
        columns={3}
        value={style}
        labelOf={(each) => t(each === 'hidden' ? 'people.hidden' : `coach.opponent.${each}`)}
        onChange={(next) => change({ style: next })}
      />
      <Note>{t(style === 'hidden' ? 'people.hidden-sits' : `coach.opponent.${style}-sits`)}</Note>
    </>
  );
}

export function PartnerOptions(): ReactNode {
  const { t } = useSpeaker();
  const { partner = 'strong' } = useStored(TABLE_OPTIONS);
  return (
    <>
      <Choice
        legend={t('people.partner-style')}
        options={PARTNER_STYLES}
        columns={2}
        value={partner}
        labelOf={(style) => t('people.partner-is', { style })}
        onChange={(next) => change({ partner: next })}
      />
      <Note>
        {t(`people.partner.${partner}`)} {partner !== 'strong' && t('people.partner-assumed')}
      </Note>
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
        columns={2}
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
