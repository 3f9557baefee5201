'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { useRules } from '@/app/_platform/rules/useRules';
import { Button } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { Loading, onDemand } from '@/app/_ui/layout/on-demand';
import { storeOf, useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { useThemes } from '@/app/_learning/puzzles/useThemes';
import type { Theme } from '@/lib/learning/puzzles/puzzle';
import { tabFormat } from '@/lib/storage/store';
import styles from './LessonScenario.module.css';

const FreshPuzzle = onDemand(async () => (await import('@/app/_learning/puzzles/FreshPuzzle')).FreshPuzzle, Loading);

/** Where the reader has asked for fresh cards. */
const DEALT = tabFormat('watten.fresh-cards', z.array(z.string()), []);

/** Dealt on request, so that the lesson neither waits for the generator nor shifts when it is done. */
export function FreshCards({ theme }: { theme: Theme }): ReactNode {
  const { t } = useSpeaker();
  const [rules, themes] = [useRules(), useThemes()];
  const place = `${usePathname()} ${theme}`;
  const isDealt = useStored(DEALT).includes(place);
  if (!themes.includes(theme)) return null;
  return (
    <div className={styles.task} data-fresh>
      {isDealt ? (
        <FreshPuzzle key={JSON.stringify(rules)} theme={theme} rules={rules} />
      ) : (
        <Button onClick={() => storeOf(DEALT).update((places) => [...places, place])}>
          <Icon name="retry" /> {t('lesson.fresh-cards')}
        </Button>
      )}
    </div>
  );
}
