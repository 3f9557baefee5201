import type { ReactNode } from 'react';
import type { LookOf } from '@/app/_game/cards/CardRow';
import { PlayingCard } from '@/app/_game/cards/PlayingCard';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import {
  countSignalled,
  partnerOf,
  playedBy,
  rankingOf,
  signsStillHeld,
  strongestFirst,
  type Card,
  type Position,
  type Signs,
  type Table,
} from '@/lib/engine';
import type { Speaker } from '@/lib/language';
import styles from './Strips.module.css';

/** What the partner's signs say about the cards not yet played, strongest first. */
export interface HeldSigns extends Signs {
  /** Whether a signalled card has been played. */
  spent: boolean;
}

export function heldSignsOf(
  { rules, schlag, trumpf, seat, signs }: Pick<Position, 'rules' | 'schlag' | 'trumpf' | 'seat' | 'signs'>,
  table: Table,
): HeldSigns | undefined {
  if (!signs || !schlag || !trumpf) return signs && { ...signs, spent: false };
  const ranking = rankingOf(rules, { schlag, trumpf });
  const held = signsStillHeld(ranking, signs, playedBy(table, partnerOf(seat)));
  return {
    ...held,
    cards: strongestFirst(ranking, held.cards),
    trumps: held.trumps && { ...held.trumps, cards: strongestFirst(ranking, held.trumps.cards) },
    spent: countSignalled(held) < countSignalled(signs),
  };
}

/** A phrase for each card or group of cards; one that says so if there is none. */
function signPhrases({ t, name }: Speaker, held: HeldSigns): string[] {
  const { cards, linke, trumps } = held;
  if (countSignalled(held) === 0) return [t('table.signs-nothing', { trumps: trumps !== undefined })];
  return [
    ...cards.map((card) => name(card)),
    ...(linke > 0 ? [t('table.linke-count', { count: linke })] : []),
    ...(trumps?.cards.map((card) => name(card)) ?? []),
    ...(trumps?.small ? [t('table.small-count', { count: trumps.small })] : []),
  ];
}

export function signsSentence(speaker: Speaker, held: HeldSigns): string {
  const isAll = held.trumps !== undefined && countSignalled(held) > 0;
  return speaker.t('table.signs', { spent: held.spent, cards: signPhrases(speaker, held), isAll });
}

/** The signalled cards, face up. One that is known only by its kind is a blank card with that word. */
export function SignsHeld({ held, lookOf }: { held: HeldSigns; lookOf?: LookOf }): ReactNode {
  const speaker = useSpeaker();
  const { t, name } = speaker;
  const { cards, linke, trumps, spent } = held;
  const face = (card: Card): ReactNode => <PlayingCard key={card} card={card} mark={lookOf?.(card).mark} bare />;
  const blanks = (count: number, word: string): ReactNode =>
    Array.from({ length: count }, (_, index) => (
      <span key={index} className={styles.kind}>
        {word}
      </span>
    ));
  return (
    <figure className={styles.strip} role="img" aria-label={signsSentence(speaker, held)}>
      <figcaption>{t('table.signs-caption', { spent })}</figcaption>
      <div>
        {cards.map(face)}
        {blanks(linke, name('linke'))}
        {trumps?.cards.map(face)}
        {blanks(trumps?.small ?? 0, t('table.small-trump'))}
        {countSignalled(held) === 0 && <span className={styles.nothing}>{signPhrases(speaker, held)}</span>}
        {!trumps && countSignalled(held) > 0 && <span className={styles.nothing}>{t('table.trumps-unsigned')}</span>}
      </div>
    </figure>
  );
}
