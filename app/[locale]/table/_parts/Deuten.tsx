import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_ui/controls/Button';
import { Switch } from '@/app/_ui/controls/Choice';
import { Note } from '@/app/_ui/layout/Page';
import { Stepper } from '@/app/_ui/controls/Stepper';
import { SignFigure, SignStill } from '@/app/_game/signs/SignFigure';
import { useRuleSet } from '@/app/_platform/rules/useRules';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { cardsWithOwnSign, cardsWithRole, signsFor, type Card, type Ranking, type Signs } from '@/lib/engine';
import { signCodeOf, signsToGive, type Sign } from '@/lib/house/signs/signals';
import { roleNounOf } from '@/lib/language';
import { Dialog } from '@/app/_ui/layout/Dialog';
import styles from './Table.module.css';

function useGestures(ranking: Ranking, signs: Signs): Sign[] {
  return signsToGive(signCodeOf(ranking.rules, useRuleSet()), ranking, signs);
}

interface Signed {
  ranking: Ranking;
  signs: Signs;
}

/** The partner's face in the corner, with what the signs meant. */
export function PartnerFace({ ranking, signs, onTap }: Signed & { onTap: () => void }): ReactNode {
  const { t, name } = useSpeaker();
  const [gesture] = useGestures(ranking, signs);
  const meant = [
    ...signs.cards.map((card) => name(roleNounOf(ranking, card) ?? card)),
    ...(signs.linke > 0 ? [t('table.linke-count', { count: signs.linke })] : []),
  ];
  return (
    <button
      type="button"
      className={styles.face}
      aria-label={t('table.signs', { count: meant.length, cards: meant })}
      onClick={onTap}
    >
      <SignStill sign={gesture} />
      {meant.join(', ') || t('practice.signs-nothing')}
    </button>
  );
}

/** Shows the signs again. */
export function PartnerSigns({ ranking, signs, onClose }: Signed & { onClose: () => void }): ReactNode {
  const { t } = useSpeaker();
  return (
    <Dialog title={t('practice.partner-signs')} onClose={onClose}>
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
  const { t, name } = useSpeaker();
  const [signs, setSigns] = useState(() => signsFor(ranking, dealt));
  const toggle = (card: Card, on: boolean): void =>
    setSigns({ ...signs, cards: on ? [...signs.cards, card] : signs.cards.filter((each) => each !== card) });
  return (
    <Dialog title={t('practice.sign')} onClose={onClose}>
      <div className={styles.figure}>
        <SignFigure signs={useGestures(ranking, signs)} own explained small />
      </div>
      <div>
        {cardsWithOwnSign(ranking).map((card) => (
          <Switch key={card} checked={signs.cards.includes(card)} onChange={(on) => toggle(card, on)}>
            {name(roleNounOf(ranking, card) ?? card)}
          </Switch>
        ))}
        <Stepper
          label={name('linken')}
          value={signs.linke}
          most={cardsWithRole(ranking, 'linke').length}
          onChange={(linke) => setSigns({ ...signs, linke })}
        />
      </div>
      <Note>{t('practice.sign-note')}</Note>
      <Button look="primary" onClick={() => onSign(signs)}>
        {t('practice.sign-give')}
      </Button>
    </Dialog>
  );
}
