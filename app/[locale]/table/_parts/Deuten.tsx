import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_ui/controls/Button';
import { Note } from '@/app/_ui/layout/Page';
import { SignFigure, SignStill } from '@/app/_game/signs/SignFigure';
import { TopSignPicker, TrumpSignPicker } from '@/app/_game/signs/SignPicker';
import type { HeldSigns } from '@/app/_game/table/SignsHeld';
import { useRuleSet } from '@/app/_platform/rules/useRules';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { signsFor, type Card, type Ranking, type Signs } from '@/lib/engine';
import { signCodeOf, signsToGive, type Sign } from '@/lib/house/signs/signals';
import { roleNounOf } from '@/lib/language';
import { Dialog } from '@/app/_ui/layout/Dialog';
import styles from './Table.module.css';

function useGestures(ranking: Ranking, signs: Signs): Sign[] {
  return signsToGive(signCodeOf(ranking.rules, useRuleSet()), ranking, signs);
}

/** The partner's face in the corner, with the signalled cards that are not yet played. */
export function PartnerFace({
  ranking,
  held,
  onTap,
}: {
  ranking: Ranking;
  held: HeldSigns;
  onTap: () => void;
}): ReactNode {
  const { t, name } = useSpeaker();
  const [gesture] = useGestures(ranking, held);
  const { cards, linke, trumps, spent } = held;
  // Shorter than the sentence elsewhere, since the corner is narrow.
  const meant = [
    ...cards.map((card) => name(roleNounOf(ranking, card) ?? card)),
    ...(linke > 0 ? [t('practice.face.linke', { count: linke })] : []),
    ...(trumps?.cards.map((card) => name(card)) ?? []),
    ...(trumps?.small ? [t('practice.face.small', { count: trumps.small })] : []),
  ];
  const words = meant.join(', ') || t('table.signs-nothing', { trumps: trumps !== undefined });
  return (
    <button
      type="button"
      className={styles.face}
      aria-label={`${t('table.signs-caption', { spent })}: ${words}`}
      onClick={onTap}
    >
      <SignStill sign={gesture} />
      <small>{words}</small>
    </button>
  );
}

/** Acts out again the signs for the cards that the partner has not yet played. */
export function PartnerSigns({
  ranking,
  signs,
  onClose,
}: {
  ranking: Ranking;
  signs: HeldSigns;
  onClose: () => void;
}): ReactNode {
  const { t } = useSpeaker();
  return (
    <Dialog title={t('table.signs-caption', { spent: signs.spent })} onClose={onClose}>
      <div className={styles.figure}>
        <SignFigure signs={useGestures(ranking, signs)} explained />
      </div>
    </Dialog>
  );
}

interface Props {
  ranking: Ranking;
  /** The five cards dealt. */
  dealt: readonly Card[];
  onSign: (signs: Signs) => void;
  onClose: () => void;
}

/** Starts from the truth. False signs are allowed. */
export function SignBack({ ranking, dealt, onSign, onClose }: Props): ReactNode {
  const { t } = useSpeaker();
  const [signs, setSigns] = useState(() => signsFor(ranking, dealt));
  return (
    <Dialog title={t('practice.sign')} onClose={onClose}>
      <div className={styles.figure}>
        <SignFigure signs={useGestures(ranking, signs)} own explained small />
      </div>
      <Button look="primary" onClick={() => onSign(signs)}>
        {t('practice.sign-give')}
      </Button>
      <Note>{t('practice.sign-note')}</Note>
      <div>
        <TopSignPicker ranking={ranking} signs={signs} onChange={(top) => setSigns({ ...signs, ...top })} />
        <TrumpSignPicker ranking={ranking} signs={signs.trumps} onChange={(trumps) => setSigns({ ...signs, trumps })} />
      </div>
    </Dialog>
  );
}
