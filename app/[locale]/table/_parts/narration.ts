import {
  SEATS,
  announcersOf,
  callOf,
  calledValue,
  callerOf,
  callsSinceLastCard,
  geberAt,
  isCallMove,
  placeOf,
  seatAfter,
  seesShownSchlag,
  stakeAfter,
  talkInTrick,
  type Game,
  type Opening,
  type Seat,
} from '@/lib/engine';
import type { GameInPartie } from '@/lib/play/practice/record';
import { line, named, talkLines, type Line } from '@/lib/language';

function openingLines(opening: Opening, steps: readonly string[], seat: Seat): Line[] {
  const { kept, requests, named: said, shown, swapped, rules } = opening;
  const [verb, value] = (steps.findLast((step) => step !== 'pass' && !step.includes(':signs:')) ?? '').split(':');
  const place = (other: Seat): Seat => placeOf(other, seat);
  const request = requests.at(-1);
  if (verb === '') return [line('practice.told.shuffled', { place: place(geberAt(rules)) })];
  if (opening.stage === 'keep') return [];
  if (verb === 'cut' || verb === 'keep' || verb === 'leave') {
    const keptLine = (other: Seat): Line =>
      other === seat || rules.cut.shown === 'cards'
        ? line('practice.told.kept', { place: place(other), cards: named(kept[other], 'acc') })
        : line('table.kept', { geber: other === geberAt(rules), count: kept[other].length });
    return [line('practice.told.dealt'), ...SEATS.filter((other) => kept[other].length > 0).map(keptLine)];
  }
  if (rules.schoenere === 'all' && request?.what === 'schoenere' && (verb === 'ask' || verb === 'agree'))
    return [line(`practice.told.${verb}-all`, { geber: request.by === geberAt(rules) })];
  if (verb === 'ask' && request) return [line('practice.told.asks', { place: place(request.by), what: value })];
  if ((verb === 'agree' || verb === 'decline') && request)
    return [line(`practice.told.${verb}`, { what: request.what })];

  return (['schlag', 'trumpf'] as const).flatMap((part) => {
    const [by, card] = [announcersOf(swapped, rules)[part], shown[part]];
    if (said[part]) return [line('practice.told.names', { place: place(by), part, what: said[part] })];
    const isSeen = seesShownSchlag(opening, seat);
    return card
      ? [
          isSeen
            ? line('practice.told.shows', { place: place(by), part, card })
            : line('practice.told.shows-hidden', { place: place(by), part }),
        ]
      : [];
  });
}

function moveLines({ table }: Game, seat: Seat): Line[] {
  const { history, trick, finished, stake } = table;
  const move = history[history.length - 1];
  if (isCallMove(move)) {
    // Bots bid quickly, so the two calls before the last are told too.
    if (callOf(move) === 'challenge') return [];
    const all = history.filter(isCallMove);
    const calls = callsSinceLastCard(table).slice(-3);
    return calls.map((call, index) =>
      line(`practice.told.${callOf(call)}`, {
        place: placeOf(callerOf(call), seat),
        value: calledValue(stakeAfter(stake.rules, stake.score, all.slice(0, all.length - calls.length + index + 1))),
      }),
    );
  }
  const taken = trick.cards.length === 0 ? finished.at(-1) : undefined;
  const { leader, cards } = taken ?? trick;
  return [
    line('table.plays', { place: placeOf(seatAfter(leader, cards.length - 1, stake.rules), seat), card: move }),
    ...(taken ? [line('practice.told.takes', { place: placeOf(taken.winner, seat) })] : []),
  ];
}

/** What just happened, as far as the player may know it. */
export function narrate({ round: { opening, game, asked }, seat }: GameInPartie, steps: readonly string[]): Line[] {
  if (asked) return talkLines(asked, seat);
  // An answer stays up for one more card, so that the player on turn can still use it.
  const said = game && talkInTrick(game.table, game.talk).at(-1);
  const since = said ? game.table.history.slice(said.after) : [];
  if (said && since.length <= 1 && !since.some(isCallMove)) return talkLines(said, seat);
  return game && game.table.history.length > 0 ? moveLines(game, seat) : openingLines(opening, steps, seat);
}
