import { seededRandom, shuffled } from '@/lib/engine';
import type { DeskEvent } from './events';
import { refuse } from './refusal';
import { LIMITS, namesOf, tidyName, wasDrawn, type Entrant, type Tournament } from './tournament';

/** As typed or read. With one name it is a single player. */
export interface Signup {
  number?: number;
  names: readonly string[];
  filler?: boolean;
}

function checkedNames(names: readonly string[]): string[] {
  const given = names.map(tidyName).filter(Boolean);
  const long = given.find(({ length }) => length > LIMITS.letters);
  if (long) refuse('name-too-long', { name: long.slice(0, 20), most: LIMITS.letters });
  return given.length > 0 ? given : refuse('no-name');
}

/** The same for the same people, in whichever order and case. */
export const identityOf = (names: readonly string[]): string =>
  names
    .map((name) => tidyName(name).toLowerCase())
    .sort()
    .join('\n');

/** Start numbers after the highest. Those in gaps follow only once the numbers run out. */
function* freeNumbers(taken: ReadonlySet<number>): Generator<number, never> {
  for (let number = Math.max(0, ...taken); ; number++) {
    const candidate = (number % LIMITS.startNumber) + 1;
    if (!taken.has(candidate)) yield candidate;
  }
}

const numbersOf = ({ pairs }: Tournament): Set<number> => new Set(pairs.map(({ number }) => number));

export const nextNumberOf = (tournament: Tournament): number => freeNumbers(numbersOf(tournament)).next().value;

function checkRoom({ pairs, singles }: Tournament, morePlayers: number): void {
  if (2 * pairs.length + singles.length + morePlayers > 2 * LIMITS.pairs) refuse('too-many', { most: LIMITS.pairs });
}

export function enter(tournament: Tournament, signups: readonly Signup[]): DeskEvent {
  const checked = signups.map((signup) => ({ ...signup, names: checkedNames(signup.names) }));
  checkRoom(tournament, checked.flatMap(({ names }) => names).length);
  const holders = new Map(tournament.pairs.map((pair) => [pair.number, namesOf(pair)]));
  const known = new Set([
    ...tournament.pairs.map(({ players }) => identityOf(players)),
    ...tournament.singles.map((name) => identityOf([name])),
  ]);
  for (const { number, names, filler } of checked) {
    if (filler && names.length < 2) refuse('two-names');
    if (known.has(identityOf(names))) refuse('entered-twice', { names: names.join(' / ') });
    known.add(identityOf(names));
    if (number === undefined || names.length < 2) continue;
    if (!Number.isInteger(number) || number < 1 || number > LIMITS.startNumber)
      refuse('no-number', { most: LIMITS.startNumber });
    const holder = holders.get(number);
    if (holder) refuse('number-taken', { number, names: holder });
    holders.set(number, names.join(' / '));
  }

  const free = freeNumbers(new Set(holders.keys()));
  const pairs = checked
    .filter(({ names }) => names.length > 1)
    .map(({ number = free.next().value, names: [first, second], filler }): Entrant => {
      return { number, players: [first, second], ...(filler && { filler }) };
    });
  return { did: 'enter', pairs, singles: checked.flatMap(({ names }) => (names.length > 1 ? [] : names)) };
}

/** Of an odd number, one goes on waiting. */
export function drawPartners(tournament: Tournament): DeskEvent {
  const { singles, seed } = tournament;
  if (singles.length < 2) refuse('too-few-singles');
  const [order, free] = [shuffled(singles, seededRandom(`${seed}/partners`)), freeNumbers(numbersOf(tournament))];
  const pairs = Array.from({ length: Math.floor(order.length / 2) }, (_, at): Entrant => ({
    number: free.next().value,
    players: [order[2 * at], order[2 * at + 1]],
  }));
  return { did: 'partners', pairs };
}

export function rename(number: number, names: readonly string[], filler: boolean): DeskEvent {
  const [first, second = refuse('two-names')] = checkedNames(names);
  return { did: 'rename', pair: { number, players: [first, second], ...(filler && { filler }) } };
}

/** A pair that was never drawn leaves no trace. */
export const leave = (tournament: Tournament, number: number): DeskEvent => ({
  did: wasDrawn(tournament, number) ? 'withdraw' : 'remove',
  number,
});
