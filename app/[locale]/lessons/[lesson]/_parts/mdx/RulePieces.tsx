'use client';

import type { ReactNode } from 'react';
import { CardRow } from '@/app/_game/cards/CardRow';
import { useRules } from '@/app/_platform/rules/useRules';
import { useIsLive } from '@/app/_platform/storage/useStored';
import { Felt } from '@/app/_game/table/Felt';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Card } from '@/lib/engine';
import { FACTS, type Fact } from '@/lib/house/settings/facts';
import { DEFAULT_PRESET, PRESETS } from '@/lib/house/settings/presets';
import { nicknameOf } from '@/lib/language';
import styles from '../Prose.module.css';

export function Rule({ of }: { of: Fact }): ReactNode {
  const { t } = useSpeaker();
  return <span data-pending={!useIsLive() || undefined}>{t('lesson.fact', { fact: FACTS[of](useRules()) })}</span>;
}

export function ShownCards({ cards, kritisch }: { cards: readonly Card[]; kritisch?: boolean }): ReactNode {
  return (
    <Felt className={styles.figure}>
      <CardRow
        cards={cards}
        lookOf={(card) => ({ showName: true, role: kritisch ? (nicknameOf(card) ?? 'kritisch') : null })}
      />
    </Felt>
  );
}

/** The reader's own, or the common three where the reader's table has none. */
export function KritischeCards(): ReactNode {
  const { kritische } = useRules();
  return (
    <div data-pending={!useIsLive() || undefined}>
      <ShownCards cards={kritische.length > 0 ? kritische : PRESETS[DEFAULT_PRESET].kritische} kritisch />
    </div>
  );
}
