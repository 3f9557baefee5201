import type { ReactNode } from 'react';
import { Switch } from '@/app/_ui/controls/Choice';
import { Stepper } from '@/app/_ui/controls/Stepper';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import {
  HAND_SIZE,
  cardsWithOwnSign,
  cardsWithRole,
  trumpSignsFor,
  type Card,
  type Ranking,
  type Signs,
  type TrumpSigns,
} from '@/lib/engine';
import { roleNounOf } from '@/lib/language';

interface Props<Picked> {
  ranking: Ranking;
  signs: Picked;
  onChange: (signs: Picked) => void;
}

interface SwitchesProps {
  offered: readonly Card[];
  picked: readonly Card[];
  labelOf: (card: Card) => string;
  onChange: (cards: Card[]) => void;
}

/** A sign left over from another announcement stays listed, so that it can be switched off. */
function CardSwitches({ offered, picked, labelOf, onChange }: SwitchesProps): ReactNode {
  return [...new Set([...offered, ...picked])].map((card) => (
    <Switch
      key={card}
      checked={picked.includes(card)}
      onChange={(on) => onChange(on ? [...picked, card] : picked.filter((each) => each !== card))}
    >
      {labelOf(card)}
    </Switch>
  ));
}

export function TopSignPicker({ ranking, signs, onChange }: Props<Signs>): ReactNode {
  const { name } = useSpeaker();
  return (
    <>
      <CardSwitches
        offered={cardsWithOwnSign(ranking)}
        picked={signs.cards}
        labelOf={(card) => `${name(roleNounOf(ranking, card) ?? card)} (${name(card)})`}
        onChange={(cards) => onChange({ ...signs, cards })}
      />
      <Stepper
        label={name('linken')}
        value={signs.linke}
        most={cardsWithRole(ranking, 'linke').length}
        onChange={(linke) => onChange({ ...signs, linke })}
      />
    </>
  );
}

export function TrumpSignPicker({ ranking, signs, onChange }: Props<TrumpSigns>): ReactNode {
  const { t, name } = useSpeaker();
  const all = trumpSignsFor(ranking, cardsWithRole(ranking, 'trumpf'));
  return (
    <>
      <CardSwitches
        offered={all.cards}
        picked={signs.cards}
        labelOf={name}
        onChange={(cards) => onChange({ ...signs, cards })}
      />
      <Stepper
        label={t('table.small-trumps')}
        value={signs.small}
        most={Math.min(all.small, HAND_SIZE)}
        onChange={(small) => onChange({ ...signs, small })}
      />
    </>
  );
}
