import {
  HAND_SIZE,
  SEATS,
  playedBy,
  callMove,
  hasPartners,
  placeOf,
  seatAfter,
  teamOf,
  winnerOf,
  type Card,
  type Ranking,
  type Seat,
} from '@/lib/engine';
import { clueAt } from '../sampling/clues';
import { failedToFollow } from '../sampling/hidden-hands';
import { stepsOf } from '../sampling/history';
import { Z_95 } from '../sampling/tally';
import { CLUES, type Clue } from '../types';
import type { Figure, RecordedDeal } from './deal-record';
import { bestBy, splitsOf } from './holdings';
import type { Holding, ReasonOf, Who } from './reason';
import type { Scene } from './scene';

/** A clue is worth a sentence if it moves a holding's chance this far, and leaves it likely or unlikely. */
const TELLING = { shift: 0.12, likely: 0.6, unlikely: 0.4 };

interface Source {
  clue: Clue;
  who: Who;
}

/** Either opponent may hold for both, and nobody remembers which of them kept quiet. */
const SOURCES = CLUES.flatMap((clue) => {
  const whos: Who[] = clue === 'hold' || clue === 'silence' ? ['partner', 'opponents'] : ['partner', 'left', 'right'];
  return whos.map((who): Source => ({ clue, who }));
});

const SOURCES_FOR_TWO = CLUES.map((clue): Source => ({ clue, who: 'opponents' }));

type Weigh = (deal: RecordedDeal) => number;

/** Where a source's factors stand. One seat has only one. */
const placesOf = (scene: Scene, { clue, who }: Source): number[] =>
  scene.seatsOf(who).map((seat) => clueAt(clue, seat));

/** A deal's weight, had these clues not been read. */
function weightWithout({ weight, clues }: RecordedDeal, places: readonly number[]): number {
  return weight / (places.length > 1 ? clues[places[0]] * clues[places[1]] : clues[places[0]]);
}

const sumOf = (deals: readonly RecordedDeal[], term: Weigh): number => deals.reduce((sum, deal) => sum + term(deal), 0);

/** How much the clues add to the mean of one value a deal. It is 0 if that is under `least`, or may be noise. */
function gainFrom(
  deals: readonly RecordedDeal[],
  values: Float64Array,
  places: readonly number[],
  least: number,
): number {
  let total = 0;
  let unreadTotal = 0;
  let sum = 0;
  let unreadSum = 0;
  for (let index = 0; index < deals.length; index++) {
    const { weight } = deals[index];
    const unread = weightWithout(deals[index], places);
    total += weight;
    unreadTotal += unread;
    sum += weight * values[index];
    unreadSum += unread * values[index];
  }
  const [mean, without] = [sum / total, unreadSum / unreadTotal];
  if (mean - without < least) return 0;
  const variance = deals.reduce((added, deal, index) => {
    const read = (deal.weight * (values[index] - mean)) / total;
    return added + (read - (weightWithout(deal, places) * (values[index] - without)) / unreadTotal) ** 2;
  }, 0);
  return mean - without > Z_95 * Math.sqrt(variance) ? mean - without : 0;
}

/** The weakest card of the other side that this seat left standing, if the holding would have beaten it. */
function passedBy({ situation: { table } }: Scene, ranking: Ranking, seat: Seat, holding: Holding): Card | undefined {
  const passed = [...table.finished, table.trick].flatMap(({ leader, cards }) => {
    const place = placeOf(seat, leader, ranking.rules);
    if (place >= cards.length) return [];
    const holder = winnerOf(ranking, cards.slice(0, place + 1));
    return teamOf(seatAfter(leader, holder)) === teamOf(seat) ? [] : [cards[holder]];
  });
  const wouldBeat = (card: Card): boolean =>
    'anyOf' in holding
      ? holding.anyOf.every((held) => ranking.strength[held] > ranking.strength[card])
      : ranking.role[card] === 'plain' || (ranking.role[card] === 'trumpf' && holding.of === 'top');
  return bestBy(passed.filter(wouldBeat), (card) => -ranking.strength[card]);
}

function inferenceFrom(scene: Scene, source: Source, isStronger?: boolean): ReasonOf<'inference'> | null {
  const places = placesOf(scene, source);
  const unread: Weigh = (deal) => weightWithout(deal, places);
  const total = sumOf(scene.deals, unread);
  const telling = splitsOf(scene, source.who)
    .map(({ holding, having, chance }) => ({ holding, chance, without: sumOf(having, unread) / total }))
    .filter(({ chance, without }) =>
      chance > without
        ? isStronger !== false && chance >= TELLING.likely && chance - without >= TELLING.shift
        : isStronger !== true && chance < TELLING.unlikely && without - chance >= TELLING.shift,
    );
  const found = bestBy(telling, ({ chance, without }) => Math.abs(chance - without));
  if (!found) return null;
  const isPass = source.clue === 'play' && found.chance < found.without;
  const passed = isPass && scene.ranking && passedBy(scene, scene.ranking, scene.seatsOf(source.who)[0], found.holding);
  const raisers = scene.seatsOf(source.who).flatMap((seat) => [callMove(seat, 'raise'), callMove(seat, 'jump')]);
  const isLate = source.clue === 'silence' && raisers.some((move) => scene.situation.table.history.includes(move));
  return { code: 'inference', ...source, ...found, ...(passed && { passed }), ...(isLate && { isLate }) };
}

interface Support {
  /** What speaks for the advice in a deal. */
  figure: Figure;
  /** The least that a clue must add to it. */
  least: number;
  /** Whether it is good news for the team or bad, where that is clear. */
  isGoodNews?: boolean;
}

/** The clue whose removal would weaken the advice most, and what it says of somebody's hand. */
export function inference(scene: Scene, { figure, least, isGoodNews }: Support): ReasonOf<'inference'> | null {
  const { deals } = scene;
  const values = new Float64Array(deals.length).map((_, index) => Number(figure(deals[index])));
  const ranked = (hasPartners(scene.rules) ? SOURCES : SOURCES_FOR_TWO)
    .filter(({ clue }) => clue !== 'talk' || scene.situation.position.talk)
    .map((source) => ({ source, gain: gainFrom(deals, values, placesOf(scene, source), least) }))
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain);
  for (const { source } of ranked) {
    const isStronger = isGoodNews === undefined ? undefined : isGoodNews === (source.who === 'partner');
    const found = inferenceFrom(scene, source, isStronger);
    if (found) return found;
  }
  return null;
}

/** The opponents who failed to follow, while a trump is still unseen. */
export function noTrumps(scene: Scene): ReasonOf<'no-trumps'> | null {
  const { ranking, situation } = scene;
  if (!ranking || !situation.unseen.some((card) => ranking.role[card] === 'trumpf')) return null;
  const steps = stepsOf(situation.table);
  const isOut = (seat: Seat): boolean =>
    playedBy(situation.table, seat).length < HAND_SIZE && steps.some((step) => failedToFollow(ranking, step, seat));
  const out = SEATS.filter(isOut);
  const who = (['opponents', 'left', 'right'] as const).find((each) =>
    scene.seatsOf(each).every((seat) => out.includes(seat)),
  );
  return who ? { code: 'no-trumps', who } : null;
}

/** The value that most deals have, with its share. */
export function likeliest<Value>(
  deals: readonly RecordedDeal[],
  valueOf: (deal: RecordedDeal) => Value,
): [Value, number] {
  const weights = new Map<Value, number>();
  for (const deal of deals) weights.set(valueOf(deal), (weights.get(valueOf(deal)) ?? 0) + deal.weight);
  const [[value, weight]] = [...weights].sort(([, a], [, b]) => b - a);
  return [value, weight / sumOf(deals, (deal) => deal.weight)];
}

export function blindGuess({ situation, deals }: Scene): ReasonOf<'announcement'> | null {
  if (situation.position.schlag) return null;
  const [schlag, schlagChance] = likeliest(deals, ({ ranking }) => ranking.schlag);
  const [trumpf, trumpfChance] = likeliest(deals, ({ ranking }) => ranking.trumpf);
  return { code: 'announcement', schlag, schlagChance, trumpf, trumpfChance };
}
