import {
  ALL_CARDS,
  SUITS,
  cardsWithRole,
  heightOf,
  otherTeam,
  partnerOf,
  rankingOf,
  strongestFirst,
  suitOf,
  teamOf,
  type Card,
  type Position,
  type Role,
  type Schlag,
  type Suit,
} from '@/lib/engine';
import type { Advice } from '../types';
import { anyHolds, shareOf, type DealRecord } from './deal-record';
import type { Reason, ReasonOf } from './reason';

function effectOfSchlag({ rules, hand }: Position, action: Schlag): ReasonOf<'schlag'> {
  // The Trumpf only decides which of them is the Rechte.
  const ranking = rankingOf(rules, { schlag: action, trumpf: SUITS[0] });
  const all = [...cardsWithRole(ranking, 'rechte'), ...cardsWithRole(ranking, 'linke')];
  const cards = all.filter((card) => hand.includes(card));
  return { code: 'schlag', action, cards, left: all.length - cards.length };
}

function effectOfTrumpf({ rules, hand, schlag }: Position, action: Suit): ReasonOf<'trumpf'> {
  if (!schlag) {
    const cards = hand.filter((card) => suitOf(card) === action && !rules.kritische.includes(card));
    return {
      code: 'trumpf',
      action,
      guter: null,
      rechte: null,
      cards: cards.sort((a, b) => heightOf(b) - heightOf(a)),
    };
  }
  const ranking = rankingOf(rules, { schlag, trumpf: action });
  const own = (role: Role): Card[] => strongestFirst(ranking, hand).filter((card) => ranking.role[card] === role);
  return {
    code: 'trumpf',
    action,
    guter: own('guter').at(0) ?? null,
    rechte: own('rechte').at(0) ?? null,
    cards: own('trumpf'),
  };
}

export function schlagReasons(position: Position, { options, best }: Advice): Reason[] {
  const effects = options.map(({ action }) => effectOfSchlag(position, action as Schlag));
  const [top] = effects;
  return effects.flatMap((effect): Reason[] => {
    const { action, cards, left } = effect;
    const isAlike = cards.length > 0 && cards.length === top.cards.length && left === top.left;
    const isHigh = isAlike && !best.includes(action) && heightOf(cards[0]) > heightOf(top.cards[0]);
    return isHigh ? [effect, { code: 'high-anyway', action }] : [effect];
  });
}

export function trumpfReasons(position: Position, { options, best }: Advice, { deals, actions }: DealRecord): Reason[] {
  const effects = options.map(({ action }) => effectOfTrumpf(position, action as Suit));
  const opponent = otherTeam(teamOf(position.seat));
  return effects.flatMap((effect): Reason[] => {
    const { action, rechte } = effect;
    if (best.includes(action)) return [effect];
    if (rechte && !effects[0].rechte && position.schlag !== 'W')
      return [effect, { code: 'linke-anyway', action, card: rechte }];
    if (rechte || !effects[0].rechte) return [effect];
    const option = actions.indexOf(action);
    const chance = shareOf(deals, (deal) => {
      const { role } = deal.outcomes[option].lookup.ranking;
      return anyHolds(deal, [opponent, partnerOf(opponent)], (card) => role[ALL_CARDS[card]] === 'rechte');
    });
    return chance >= 0.4 ? [effect, { code: 'their-rechte', action, chance }] : [effect];
  });
}
