'use client';

import { useRef, type ReactNode } from 'react';
import { CardFan } from '@/app/_game/cards/CardFan';
import { ContinueButton } from '@/app/_learning/Continue';
import { FridaySignpost } from '@/app/_learning/friday/FridaySignpost';
import { RegionPicker } from '@/app/_house/RegionPicker';
import { deferred } from '@/app/_ui/layout/on-demand';
import { pathOf } from '@/app/_platform/browser/paths';
import { bringIntoView } from '@/app/_platform/browser/scroll';
import { EMBLEMS, SECTIONS } from '@/app/_shell/sections';
import { Tile, Tiles } from '@/app/_ui/layout/Tiles';
import { useIsLive, useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Step } from '@/lib/learning/lessons/friday-path';
import type { LessonOutline } from '@/lib/learning/lessons/outline';
import type { Spec } from '@/lib/scenarios';
import { PROGRESS } from '@/lib/learning/lessons/progress';
import styles from './Start.module.css';

const Opener = deferred(async () => (await import('./Opener')).Opener);

interface Props {
  opener: Spec;
  lessons: readonly LessonOutline[];
  steps: readonly Step[];
}

export function Start({ opener, lessons, steps }: Props): ReactNode {
  const { t, locale } = useSpeaker();
  const isLive = useIsLive();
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
          <FridaySignpost steps={steps} />
          <div className={styles.primer} data-pending={!isLive || undefined}>
            {isReturning ? <ContinueButton lessons={lessons} steps={steps} /> : <p>{t('start.primer')}</p>}
          </div>
        </div>
        <Opener spec={opener} onLeave={askRegion} />
      </section>
      <section className={styles.section}>
        <h2 ref={region} tabIndex={-1}>
          {t('region.title')}
        </h2>
        <p className={styles.lead}>{t('region.lead')}</p>
        <RegionPicker />
        <ContinueButton lessons={lessons} steps={steps} />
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
