import { useState, type ReactNode } from 'react';
import { DeckPicker } from '@/app/_game/cards/DeckPicker';
import { Choice, Switch } from '@/app/_ui/controls/Choice';
import { Note } from '@/app/_ui/layout/Page';
import { Stepper } from '@/app/_ui/controls/Stepper';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import {
  RuleError,
  attempt,
  cardsIn,
  cardsWithOwnSign,
  cardsWithRole,
  rankingOf,
  seatAfter,
  type Card,
  type Position,
} from '@/lib/engine';
import { roleNounOf } from '@/lib/language';

interface Props {
  position: Position;
  onChange: (part: Partial<Position>) => void;
}

export const toggled = (cards: readonly Card[], card: Card): Card[] =>
  cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card];

export function PartnerSigns({ position: { rules, schlag, trumpf, signs }, onChange }: Props): ReactNode {
  const { t, name } = useSpeaker();
  const ranking = schlag && trumpf ? attempt(() => rankingOf(rules, { schlag, trumpf })) : null;
  const signalled = (
    <Switch
      checked={signs !== undefined}
      onChange={(on) => onChange({ signs: on ? { cards: [], linke: 0 } : undefined })}
    >
      {t('analysis.signalled')}
    </Switch>
  );
  if (!ranking || ranking instanceof RuleError)
    return signs ? signalled : <Note>{t('analysis.lacks.announcement')}</Note>;
  // A sign left over from another announcement stays listed, so that it can be switched off.
  const cards = new Set([...cardsWithOwnSign(ranking), ...(signs?.cards ?? [])]);
  return (
    <div>
      {signalled}
      {signs && (
        <>
          {[...cards].map((card) => (
            <Switch
              key={card}
              checked={signs.cards.includes(card)}
              onChange={() => onChange({ signs: { ...signs, cards: toggled(signs.cards, card) } })}
            >
              {name(roleNounOf(ranking, card) ?? card)} ({name(card)})
            </Switch>
          ))}
          <Stepper
            label={name('linken')}
            value={signs.linke}
            most={cardsWithRole(ranking, 'linke').length}
            onChange={(linke) => onChange({ signs: { ...signs, linke } })}
          />
          <Note>{t('analysis.signs-note')}</Note>
        </>
      )}
    </div>
  );
}

const PLACES = [1, 2, 3, 'stock'] as const;

export function KnownCards({ position: { rules, seat, hand, history, known = {} }, onChange }: Props): ReactNode {
  const { t } = useSpeaker();
  const [place, setPlace] = useState<(typeof PLACES)[number]>(2);
  const holder = place === 'stock' ? place : seatAfter(seat, place);
  const picked = known[holder] ?? [];
  // Cards noted for the seat that the player has since taken would be out of reach.
  const others = Object.fromEntries(Object.entries(known).filter(([each]) => each !== String(seat)));
  return (
    <>
      <Choice
        legend={t('analysis.known-where')}
        options={PLACES}
        value={place}
        labelOf={(each) => (each === 'stock' ? t('analysis.stock') : t('table.place-exact', { place: each }))}
        onChange={setPlace}
      />
      <DeckPicker
        deck={rules.deck}
        label={t('table.known', { place })}
        picked={picked}
        taken={[...hand, ...cardsIn(history), ...Object.values(others).flat()]}
        onPick={(card) => onChange({ known: { ...others, [holder]: toggled(picked, card) } })}
      />
    </>
  );
}
