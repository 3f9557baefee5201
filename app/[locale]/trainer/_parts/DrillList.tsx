'use client';

import { useState, type ReactNode } from 'react';
import { ButtonLink, ButtonRow } from '@/app/_ui/controls/Button';
import { Choice, Switch } from '@/app/_ui/controls/Choice';
import { Panel } from '@/app/_ui/layout/Page';
import { pathOf } from '@/app/_platform/browser/paths';
import { Tile, Tiles } from '@/app/_ui/layout/Tiles';
import { patchStored, useIsLive, useStored } from '@/app/_platform/storage/useStored';
import { useThemes } from '@/app/_learning/puzzles/useThemes';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Card } from '@/lib/engine';
import { AREAS, areaOf } from '@/lib/learning/puzzles/puzzle';
import { SETTINGS } from '@/lib/storage/display-settings';
import { LEVELS, type Level } from '@/lib/learning/training/drill';
import { TRAINING, dueReviews } from '@/lib/learning/training/training';
import styles from './DrillList.module.css';

const EMBLEMS = { mixed: 'EO', bidding: 'HK', daily: 'SA', review: 'LU', streak: 'H10', sprint: 'EK' } satisfies Record<
  string,
  Card
>;

export function DrillList(): ReactNode {
  const { t, locale } = useSpeaker();
  const [training, settings, offered] = [useStored(TRAINING), useStored(SETTINGS), useThemes()];
  const isLive = useIsLive();
  const [now] = useState(Date.now);
  const figures = { due: dueReviews(training, offered, now).length, ...training.best };
  return (
    <>
      <Tiles>
        {(Object.keys(EMBLEMS) as (keyof typeof EMBLEMS)[]).map((mode) => (
          <Tile
            key={mode}
            href={pathOf(locale, 'trainer', mode)}
            card={EMBLEMS[mode]}
            title={t(`trainer.mode.${mode}`)}
            summary={
              mode === 'review' && !isLive ? t('trainer.mode.review-waiting') : t(`trainer.mode.${mode}-text`, figures)
            }
          />
        ))}
      </Tiles>
      <ButtonRow>
        <ButtonLink href={pathOf(locale, 'trainer', 'dashboard')}>{t('dashboard.title')}</ButtonLink>
        <ButtonLink href={pathOf(locale, 'trainer', 'chart')}>{t('trainer.chart')}</ButtonLink>
        <ButtonLink href={pathOf(locale, 'trainer', 'two')} prefetch={false}>
          {t('trainer.mode.two')}
        </ButtonLink>
        <ButtonLink href={pathOf(locale, 'trainer', 'quiz')}>{t('trainer.quiz')}</ButtonLink>
      </ButtonRow>
      <div className="panels">
        {AREAS.map((area) => (
          <Panel key={area} title={t(`theme.area.${area}`)}>
            <ButtonRow className={styles.themes}>
              {offered
                .filter((theme) => areaOf(theme) === area)
                .map((theme) => (
                  <ButtonLink key={theme} href={pathOf(locale, 'trainer', theme)} prefetch={false}>
                    {t(`theme.${theme}`)}
                  </ButtonLink>
                ))}
            </ButtonRow>
          </Panel>
        ))}
        <Panel title={t('trainer.settings')}>
          <Choice
            legend={t('trainer.level')}
            options={Object.keys(LEVELS) as Level[]}
            value={settings.level}
            labelOf={(level) => t(`trainer.level.${level}`)}
            onChange={(level) => patchStored(SETTINGS, { level })}
          />
          <Switch checked={settings.ratings} onChange={(ratings) => patchStored(SETTINGS, { ratings })}>
            {t('trainer.show-ratings')}
          </Switch>
        </Panel>
      </div>
    </>
  );
}
