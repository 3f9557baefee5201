import { useState, type ReactNode } from 'react';
import { DeckPicker } from '@/app/_game/cards/DeckPicker';
import { TopSignPicker, TrumpSignPicker } from '@/app/_game/signs/SignPicker';
import { Choice, Switch } from '@/app/_ui/controls/Choice';
import { Note } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import {
  RuleError,
  attempt,
  cardsIn,
  hasPartners,
  rankingOf,
  seatAfter,
  seatsAt,
  type Card,
  type Position,
  type Seat,
  type TrumpSigns,
} from '@/lib/engine';

interface Props {
  position: Position;
  onChange: (part: Partial<Position>) => void;
}

export const toggled = (cards: readonly Card[], card: Card): Card[] =>
  cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card];

export function PartnerSigns({ position: { rules, schlag, trumpf, signs }, onChange }: Props): ReactNode {
  const { t } = useSpeaker();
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
  if (!signs) return <div>{signalled}</div>;
  const setTrumps = (trumps?: TrumpSigns): void => onChange({ signs: { ...signs, trumps } });
  return (
    <div>
      {signalled}
      <TopSignPicker ranking={ranking} signs={signs} onChange={(next) => onChange({ signs: next })} />
      <Switch
        checked={signs.trumps !== undefined}
        onChange={(on) => setTrumps(on ? { cards: [], small: 0 } : undefined)}
      >
        {t('analysis.signalled-trumps')}
      </Switch>
      {signs.trumps && <TrumpSignPicker ranking={ranking} signs={signs.trumps} onChange={setTrumps} />}
      <Note>{t('analysis.signs-note', { trumps: signs.trumps !== undefined })}</Note>
    </div>
  );
}

export function KnownCards({ position: { rules, seat, hand, history, known = {} }, onChange }: Props): ReactNode {
  const { t } = useSpeaker();
  const [place, setPlace] = useState<Seat | 'stock'>(hasPartners(rules) ? 2 : 1);
  const holder = place === 'stock' ? place : seatAfter(seat, place, rules);
  const picked = known[holder] ?? [];
  // Cards noted for the seat that the player has since taken would be out of reach.
  const others = Object.fromEntries(Object.entries(known).filter(([each]) => each !== String(seat)));
  return (
    <>
      <Choice
        legend={t('analysis.known-where')}
        options={[...seatsAt(rules).slice(1), 'stock' as const]}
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
