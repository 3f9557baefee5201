import {
  ALL_CARDS,
  CARD_COUNT,
  TEAMS,
  TRICKS_TO_WIN,
  hasPartners,
  otherTeam,
  partnerOf,
  placeOf,
  seatAfter,
  strongestFirst,
  teamOf,
  winnerOf,
  type Card,
  type Ranking,
  type Rules,
  type Seat,
  type Situation,
} from '@/lib/engine';
import { shareOf, takerIn, type DealRecord, type RecordedDeal } from './deal-record';
import type { Decides, Who } from './reason';

/** A position with the deals drawn for it, and what several reasons ask of them. */
export class Scene {
  readonly seat: Seat;
  readonly rules: Rules;
  /** Null for a blind seat that cannot tell it yet. */
  readonly ranking: Ranking | null;
  /** The tricks that each side still needs. */
  readonly needed: { us: number; them: number };
  readonly deals: readonly RecordedDeal[];

  constructor(
    readonly situation: Situation,
    private readonly record: DealRecord,
  ) {
    const { position, rankings, table } = situation;
    const team = teamOf(position.seat);
    this.seat = position.seat;
    this.rules = position.rules;
    this.ranking = rankings.length === 1 ? rankings[0] : null;
    this.needed = { us: TRICKS_TO_WIN - table.won[team], them: TRICKS_TO_WIN - table.won[otherTeam(team)] };
    this.deals = record.deals;
  }

  seatsOf(who: Who): Seat[] {
    if (!hasPartners(this.rules)) return who === 'partner' ? [] : [seatAfter(this.seat, 1, this.rules)];
    const [left, right] = [seatAfter(this.seat, 1), seatAfter(this.seat, 3)];
    return { partner: [partnerOf(this.seat)], left: [left], right: [right], opponents: [left, right] }[who];
  }

  /** The cards that one of these seats holds in some deal. */
  mayHold(ranking: Ranking, seats: readonly Seat[]): Card[] {
    const { possible } = this.record;
    return strongestFirst(
      ranking,
      ALL_CARDS.filter((_, id) => seats.some((seat) => possible[seat * CARD_COUNT + id])),
    );
  }

  hasPlayed(seat: Seat): boolean {
    const { leader, cards } = this.situation.table.trick;
    return placeOf(seat, leader, this.rules) < cards.length;
  }

  /** The card that holds the present trick. Null before the lead, or where a blind seat cannot tell. */
  lying(): { card: Card; seat: Seat } | null {
    const { table, rankings } = this.situation;
    const { cards, leader } = table.trick;
    if (cards.length === 0) return null;
    const [place, ...others] = new Set(rankings.map((ranking) => winnerOf(ranking, cards)));
    return others.length > 0 ? null : { card: cards[place], seat: seatAfter(leader, place, this.rules) };
  }

  decides(): Decides {
    const { us, them } = this.needed;
    return us === 1 ? (them === 1 ? 'both' : 'us') : them === 1 ? 'them' : null;
  }

  /** Whether the deals were played out, and not solved. Only then do they tell of single tricks. */
  arePlayed(): boolean {
    return this.deals[0].outcomes.every(({ log }) => log !== null);
  }

  /** How often the team takes the present trick after an option. */
  trickChance(option: number): number {
    const { finished, trick } = this.situation.table;
    const ourPlaces = teamOf(placeOf(this.seat, trick.leader));
    return shareOf(this.deals, ({ outcomes }) => {
      const { log, lookup } = outcomes[option];
      return log !== null && takerIn(log, lookup, finished.length) % TEAMS.length === ourPlaces;
    });
  }
}
