'use client';

import { useMemo, useRef, type ReactNode } from 'react';
import { CardFan } from '@/app/_cards/CardFan';
import { ContinueButton } from '@/app/_lesson/CourseList';
import { RegionPicker } from '@/app/_rules/RegionPicker';
import { useRules, useRulesName } from '@/app/_rules/useRules';
import { Scenario } from '@/app/_scenarios/Scenario';
import { pathOf } from '@/app/_shell/paths';
import { bringIntoView } from '@/app/_shell/scroll';
import { EMBLEMS, SECTIONS } from '@/app/_shell/sections';
import { Tile, Tiles } from '@/app/_shell/Tiles';
import { useIsLive, useStored } from '@/app/_storage/useStored';
import { useSpeaker } from '@/app/_words/WordsProvider';
import type { LessonEntry } from '@/lib/lessons/entry';
import { poseScenario, type Spec } from '@/lib/scenarios';
import { PROGRESS } from '@/lib/storage/progress';
import styles from './Start.module.css';

export function Start({ opener, lessons }: { opener: Spec; lessons: readonly LessonEntry[] }): ReactNode {
  const { t, locale } = useSpeaker();
  const [rules, rulesName, isLive] = [useRules(), useRulesName(), useIsLive()];
  const posing = useMemo(() => poseScenario(opener, rules), [opener, rules]);
  const isReturning = useStored(PROGRESS).last !== null;
  const region = useRef<HTMLHeadingElement>(null);

  function askRegion(): void {
    region.current?.focus({ preventScroll: true });
    bringIntoView(region.current, 'start');
  }

  return (
    <div className={styles.start}>
      <section className={styles.hero}>
        <div className={styles.welcome}>
          <div className={styles.fan}>
            <CardFan cards={['LO', 'EK', 'HA', 'SU', 'S6']} />
          </div>
          <h1>{t('start.title')}</h1>
          <p className={styles.lead}>{t('start.lead')}</p>
          <div className={styles.primer} data-pending={!isLive || undefined}>
            {isReturning ? <ContinueButton lessons={lessons} /> : <p>{t('start.primer')}</p>}
          </div>
        </div>
        <div className={styles.opener} data-scenario="opener" data-pending={!isLive || undefined} inert={!isLive}>
          <Scenario
            key={JSON.stringify(rules)}
            posing={posing}
            caption={t('start.try')}
            rulesName={rulesName}
            onLeave={askRegion}
          />
        </div>
      </section>
      <section className={styles.section}>
        <h2 ref={region} tabIndex={-1}>
          {t('region.title')}
        </h2>
        <p className={styles.lead}>{t('region.lead')}</p>
        <RegionPicker />
        <ContinueButton lessons={lessons} />
      </section>
      <section className={styles.section}>
        <h2>{t('start.more')}</h2>
        <Tiles>
          {SECTIONS.map((section) => (
            <Tile
              key={section}
              href={pathOf(locale, section)}
              card={EMBLEMS[section]}
              title={t(`shell.nav.${section}`)}
              summary={t(`start.about.${section}`)}
            />
          ))}
        </Tiles>
      </section>
    </div>
  );
}
