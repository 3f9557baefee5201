import {
  CARD_COUNT,
  HAND_SIZE,
  TRICK_SIZE,
  possibleAnnouncements,
  rankingOf,
  lookupOf,
  type CardLookup,
  type Rules,
} from '@/lib/engine';
import { perRules } from './rules-cache';

const RULED_OUT = -1;

const allLookupsOf = perRules((rules) =>
  possibleAnnouncements(rules).map((announcement) => lookupOf(rankingOf(rules, announcement))),
);

function winningIndex({ beats }: CardLookup, log: Uint8Array, from: number): number {
  let best = from;
  for (let at = from + 1; at < from + TRICK_SIZE; at++) if (beats[log[best] * CARD_COUNT + log[at]]) best = at;
  return best;
}

/** What imagined blind partners take for Schlag and Trumpf: an announcement that explains every trick so far. */
export class BlindGuess {
  private readonly candidates: CardLookup[];
  /** One row for each trick, so that rewinding a playout needs no copy. */
  private readonly credit: Int8Array;
  private readonly chosen = new Uint8Array(HAND_SIZE + 1);

  constructor(rules: Rules) {
    this.candidates = allLookupsOf(rules);
    this.credit = new Int8Array((HAND_SIZE + 1) * this.candidates.length);
  }

  /** `luck`, from 0 to 1, decides between equally good guesses. */
  start(luck: number): void {
    this.chosen[0] = Math.floor(luck * this.candidates.length);
  }

  during(trick: number): CardLookup {
    return this.candidates[this.chosen[trick]];
  }

  /** Prefers the announcements under which tops took the tricks, as they mostly do. */
  watch(trick: number, log: Uint8Array, winningCard: number): void {
    const { candidates, credit } = this;
    const count = candidates.length;
    let most = RULED_OUT;
    for (let step = 0, index = this.chosen[trick]; step < count; step++, index = index + 1 === count ? 0 : index + 1) {
      const before = credit[trick * count + index];
      const lookup = candidates[index];
      const fits = before !== RULED_OUT && log[winningIndex(lookup, log, trick * TRICK_SIZE)] === winningCard;
      const after = fits ? before + (lookup.topBit[winningCard] ? 1 : 0) : RULED_OUT;
      credit[(trick + 1) * count + index] = after;
      if (after > most) {
        most = after;
        this.chosen[trick + 1] = index;
      }
    }
  }
}
