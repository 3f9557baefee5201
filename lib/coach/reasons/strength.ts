import {
  CARD_COUNT,
  CARD_IDS,
  HAND_SIZE,
  cheapestWinners,
  isAnnouncer,
  judgeFollowing,
  partnerOf,
  playedBy,
  signsFor,
  signsStillHeld,
  strongestFirst,
  teamOf,
  turnAt,
  type Card,
  type Ranking,
} from '@/lib/engine';
import { anyHolds, shareOf } from './deal-record';
import { bitsOf, isTop } from './holdings';
import type { ReasonOf } from './reason';
import type { Scene } from './scene';

/** A blind seat counts on a card that is a trump or better in this share of the deals. */
export const PROBABLY = 0.6;

export const strongOf = (ranking: Ranking, cards: readonly Card[]): Card[] =>
  strongestFirst(ranking, cards).filter((card) => ranking.role[card] !== 'plain');

/** Of a trump or better: no opponent holds its equal in any deal. */
function isUnbeatable(scene: Scene, ranking: Ranking, card: Card): boolean {
  return scene
    .mayHold(ranking, scene.seatsOf('opponents'))
    .every((theirs) => ranking.strength[theirs] < ranking.strength[card]);
}

const legalCards = ({ situation: { table, position }, seat }: Scene, ranking: Ranking): Card[] =>
  judgeFollowing(ranking, { ...turnAt(table), announcer: isAnnouncer(seat, ranking.rules) }, position.hand).legal;

/** Unbeatable cards, unless the present trick may swallow one of them or end the game first. */
function sureTricks(scene: Scene, ranking: Ranking): Card[] {
  const { position } = scene.situation;
  const cards = strongOf(ranking, position.hand).filter((card) => isUnbeatable(scene, ranking, card));
  const lying = scene.lying();
  if (!lying) return cards;
  const mayEnd = scene.needed.them === 1;
  const isTheirs = teamOf(lying.seat) !== teamOf(scene.seat);
  if (scene.hasPlayed(scene.seat)) {
    const isSafe = !isTheirs && ranking.role[lying.card] !== 'plain' && isUnbeatable(scene, ranking, lying.card);
    return mayEnd && !isSafe ? [] : cards;
  }
  if (!isTheirs || cards.some((card) => ranking.strength[card] > ranking.strength[lying.card])) return cards;
  return !mayEnd && legalCards(scene, ranking).some((card) => !cards.includes(card)) ? cards : [];
}

export function ownHand(scene: Scene): ReasonOf<'sure-tricks' | 'hand'> | null {
  const { ranking, deals } = scene;
  const { hand } = scene.situation.position;
  if (hand.length === 0) return null;
  if (!ranking) {
    const strengthOf = (id: number): number => shareOf(deals, ({ lookup }) => lookup.strength[id]);
    const isStrong = (id: number): boolean => shareOf(deals, ({ lookup }) => lookup.topBit[id] !== 0) >= PROBABLY;
    const cards = hand.filter((card) => isStrong(CARD_IDS[card]));
    return {
      code: 'hand',
      cards: cards.sort((a, b) => strengthOf(CARD_IDS[b]) - strengthOf(CARD_IDS[a])),
      size: hand.length,
      isGuess: true,
    };
  }
  const [strong, sure] = [strongOf(ranking, hand), sureTricks(scene, ranking)];
  if (sure.length === 0) return { code: 'hand', cards: strong, size: hand.length, isGuess: false };
  return { code: 'sure-tricks', cards: sure, rest: strong.slice(sure.length), needed: scene.needed.us };
}

/** Null unless the partner has signalled or shown the hand, and still holds a card. */
export function partnersHand({ situation, ranking, seat }: Scene): ReasonOf<'partner'> | null {
  const { position, table, held } = situation;
  const partner = partnerOf(seat);
  const played = playedBy(table, partner);
  if (!ranking || played.length === HAND_SIZE) return null;
  const cards = strongOf(ranking, held[partner]);
  if (position.known?.[partner]?.length === HAND_SIZE - played.length)
    return { code: 'partner', cards, linke: 0, small: 0, by: 'look' };
  if (!position.signs) return null;
  const [signs, known] = [signsStillHeld(ranking, position.signs, played), signsFor(ranking, cards)];
  const small = signs.trumps ? signs.trumps.small - known.trumps.small : 0;
  return { code: 'partner', cards, linke: signs.linke - known.linke, small, by: signs.trumps ? 'signs' : 'top-signs' };
}

export function partnersUnbeatable(scene: Scene): ReasonOf<'unbeatable'> | null {
  const { ranking } = scene;
  const [lying, partner] = [scene.lying(), partnerOf(scene.seat)];
  if (!ranking) return null;
  // A card that is about to fall under a higher one is not what a player calls unbeatable.
  const floor = lying && teamOf(lying.seat) !== teamOf(partner) && !scene.hasPlayed(partner) ? lying.card : null;
  const cards = (partnersHand(scene)?.cards ?? []).filter(
    (card) => isUnbeatable(scene, ranking, card) && (!floor || ranking.strength[card] > ranking.strength[floor]),
  );
  return cards.length > 0 ? { code: 'unbeatable', cards } : null;
}

/** What stands above the team's best card that can be beaten. Null if the unbeatable ones are enough. */
export function threats(scene: Scene): ReasonOf<'threats'> | null {
  const { ranking, situation, seat, deals } = scene;
  if (!ranking) return null;
  const { role, strength } = ranking;
  const seats = scene.seatsOf('opponents');
  const theirs = scene.mayHold(ranking, seats);
  const { hand } = situation.position;
  const lying = scene.lying();
  const lastLaid = hand.length === 0 && lying && teamOf(lying.seat) === teamOf(seat) ? [lying.card] : [];
  const ours = strongOf(ranking, [...hand, ...lastLaid, ...situation.held[partnerOf(seat)]]);
  const open = ours.filter((card) => !isUnbeatable(scene, ranking, card));
  if (theirs.length === 0 || ours.length - open.length >= scene.needed.us) return null;

  const best = open.at(0);
  const hasLinke = (partnersHand(scene)?.linke ?? 0) > 0 && (!best || !isTop(role[best]));
  const over = hasLinke ? 'linke' : (best ?? null);
  if (over === null && ours.length > 0) return null;
  const cards = theirs.filter((card) => {
    if (over === null || over === 'linke') return isTop(role[card]) && role[card] !== over;
    return strength[card] > strength[over];
  });
  const [bits, [left, right = left]] = [bitsOf(deals[0].lookup, cards), seats];
  const chance = shareOf(deals, ({ strong }) => ((strong[left] | strong[right]) & bits) !== 0);
  return { code: 'threats', over, cards, chance };
}

export function presentTrick(scene: Scene): ReasonOf<'trick'> | null {
  const lying = scene.lying();
  if (!lying || !scene.arePlayed()) return null;
  const holder = lying.seat === scene.seat ? 'self' : lying.seat === partnerOf(scene.seat) ? 'partner' : 'opponents';
  const { ranking, seat, situation } = scene;
  const mayAnswer = ranking && holder === 'opponents' && !scene.hasPlayed(seat);
  const answers = mayAnswer ? cheapestWinners(ranking, situation.table.trick.cards, legalCards(scene, ranking)) : [];
  const answer = answers.at(0) ?? null;
  const rivals = holder === 'opponents' && !answer ? [seat, partnerOf(seat)] : scene.seatsOf('opponents');
  const waiting = rivals.filter((each) => !scene.hasPlayed(each));
  const row = CARD_IDS[answer ?? lying.card] * CARD_COUNT;
  const beatable = shareOf(scene.deals, (deal) =>
    anyHolds(deal, waiting, (card) => deal.lookup.beats[row + card] === 1),
  );
  const chance = scene.trickChance(0);
  return { code: 'trick', card: lying.card, holder, answer, chance, beatable, decides: scene.decides() };
}
