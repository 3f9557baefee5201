import {
  SEATS,
  callOf,
  calledValue,
  callerOf,
  isCallMove,
  placeOf,
  resultOf,
  schlagShownBy,
  seatOnTurn,
  seatToOpen,
  suitOf,
  teamOf,
  type Card,
  type Game,
  type Opening,
  type Round,
  type Seat,
} from '@/lib/engine';
import { line, named, shownCardLines, talkLines, type Line } from '@/lib/language';
import type { Replay } from './replay';

function openingLines(before: Opening, after: Opening, step: string, viewer: Seat): Line[] {
  const place = placeOf(seatToOpen(before), viewer);
  const [verb, value] = step.split(':');
  const request = after.requests.at(-1)?.what ?? '';
  switch (verb) {
    case 'cut':
    case 'keep':
    case 'leave':
      if (after.stage === 'keep') return [line('review.step.cut-up', { card: after.stock[after.stock.length - 1] })];
      return [
        verb === 'cut' ? line('review.step.cut', { place }) : line('review.step.chooses', { keeps: verb === 'keep' }),
        ...SEATS.filter((seat) => after.kept[seat].length > 0).map((seat) =>
          line('review.step.keeps', { place: placeOf(seat, viewer), cards: named(after.kept[seat], 'acc') }),
        ),
      ];
    case 'pass':
    case 'ask':
    case 'agree':
    case 'decline':
      if (after.stage === 'cut') return [line('review.step.agree-all')];
      return [line(`review.step.${verb}`, { place, request })];
    case 'show': {
      const card = value as Card;
      const means = before.stage === 'schlag' ? schlagShownBy(card) : suitOf(card);
      return [line('review.step.show', { place, card, part: before.stage, means })];
    }
    default:
      return [line('review.step.name', { place, part: verb, means: value })];
  }
}

function gameLines(before: Game, after: Game, viewer: Seat): Line[] {
  const move = after.table.history.at(before.table.history.length);
  if (!move)
    return SEATS.flatMap((seat) => {
      const signs = before.signs[seat] ? undefined : after.signs[seat];
      if (!signs) return [];
      const { cards, linke, trumps } = signs;
      const trumpsTold = trumps && {
        count: trumps.cards.length,
        cards: named(trumps.cards, 'acc'),
        small: trumps.small,
      };
      return [
        line('review.step.signs', {
          place: placeOf(seat, viewer),
          count: cards.length,
          cards: named(cards, 'acc'),
          linke,
        }),
        ...(trumpsTold ? [line('review.step.trump-signs', trumpsTold)] : []),
      ];
    });
  if (isCallMove(move)) {
    const value = calledValue(after.table.stake);
    return [
      line(`review.step.${callOf(move)}`, { place: placeOf(callerOf(move), viewer), value }),
      ...shownCardLines(after, viewer),
    ];
  }
  const trick = after.table.finished.at(before.table.finished.length);
  return [
    line('table.plays', { place: placeOf(seatOnTurn(before.table), viewer), card: move }),
    ...(trick ? [line('review.step.trick', { place: placeOf(trick.winner, viewer) })] : []),
  ];
}

function stepLines(before: Round, after: Round, step: string, viewer: Seat): Line[] {
  const talk = after.asked ?? (before.asked && after.game?.talk?.at(-1));
  if (talk) return talkLines(talk, viewer);
  if (after.maschine !== null) return [line('review.step.maschine', { place: placeOf(after.maschine, viewer) })];
  return before.game && after.game
    ? gameLines(before.game, after.game, viewer)
    : openingLines(before.opening, after.opening, step, viewer);
}

/** What led to a moment, from 1 on, told to the player. */
export function narrate({ moments, steps, seat }: Replay, moment: number): Line[] {
  const [before, after] = [moments[moment - 1], moments[moment]];
  const result = resultOf(after);
  const offer = before.game ? null : after.game?.table.stake.offer;
  return [
    ...stepLines(before, after, steps[moment - 1], seat),
    ...(offer ? [line('review.step.gespannt', { we: offer.to === teamOf(seat), value: offer.value })] : []),
    ...(result ? [line('review.step.result', { won: result.team === teamOf(seat), points: result.points })] : []),
  ];
}
