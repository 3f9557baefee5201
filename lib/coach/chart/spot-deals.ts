import {
  ALL_CARDS,
  GEBER,
  HAND_SIZE,
  SEATS,
  TRICK_SIZE,
  VORHAND,
  callMove,
  isBlind,
  knowsAnnouncement,
  maschineIn,
  partnerOf,
  partnersShare,
  perSeat,
  schlagShownBy,
  signsFor,
  startGame,
  strongestFirst,
  suitOf,
  teamOf,
  viewOf,
  type Card,
  type GameSetup,
  type Move,
  type PerSeat,
  type Position,
  type Random,
  type Ranking,
  type Role,
  type Rules,
  type Seat,
} from '@/lib/engine';
import { UNDECIDED } from '../playout/playout';
import { sharedRules } from '../playout/rules-cache';
import { FreshTable } from '../sampling/fresh-table';
import { ownKindOf, partnerKindOf, type OwnKind, type PartnerKind } from './hand-kinds';
import { scoreByTeam, stakesAt, type Spot } from './spot';
import { SpotCalls, type Bidding } from './spot-calls';

export interface Example {
  position: Position;
  /** When the trick begins, strongest first: the hand, and those of the partner's cards that the seat knows of. */
  own: Card[];
  partner: Card[];
}

/** One game that passes through a spot. The kinds are those of the hands when the trick begins. */
export interface SpotDeal extends Pick<Bidding, 'shares' | 'plausibility'> {
  own: OwnKind;
  /** Null where the rules let partners show nothing. */
  partner: PartnerKind | null;
  example: () => Example;
}

/** If so many deals in a row miss the spot, the rules rule it out. */
const MOST_MISSES = 600;

function reaches({ playout, policy }: FreshTable, { seat, tricks: [ours, theirs] }: Spot): boolean {
  playout.mark();
  while (playout.played < (ours + theirs) * TRICK_SIZE && playout.winner() === UNDECIDED) playout.play(policy.choose());
  const won = [playout.wonByTeam0, playout.wonByTeam1];
  playout.rewind();
  return won[teamOf(seat)] === ours && won[teamOf(seat) ^ 1] === theirs;
}

function announcedIn(ranking: Ranking, dealt: PerSeat<Card[]>): GameSetup['announced'] {
  if (!isBlind(ranking.rules)) return ranking;
  const [schlag] = dealt[VORHAND].filter((card) => schlagShownBy(card) === ranking.schlag);
  const [trumpf] = dealt[GEBER].filter((card) => suitOf(card) === ranking.trumpf);
  return { shown: { schlag, trumpf } };
}

function positionIn(spot: Spot, ranking: Ranking, dealt: PerSeat<Card[]>, log: Card[], bidding: Bidding): Position {
  const { rules } = ranking;
  const callsAt = (played: number): Move[] =>
    bidding.calls.filter((each) => each.played === played).map(({ seat, call }) => callMove(seat as Seat, call));
  const fallen = log.slice(0, bidding.played);
  const history = [...fallen.flatMap((card, played) => [...callsAt(played), card]), ...callsAt(bidding.played)];
  const hands = perSeat((seat) => dealt[seat].filter((card) => !fallen.includes(card)));
  const signing = partnersShare(rules) === 'signs' ? SEATS : [];
  const signs = Object.fromEntries(signing.map((seat) => [seat, signsFor(ranking, dealt[seat])]));
  const announced = announcedIn(ranking, dealt);
  return viewOf(startGame({ rules, hands, announced, history, signs, score: scoreByTeam(spot) }), spot.seat);
}

/** Games between imagined seats that pass through the spot, without end; none if the rules allow no such moment. */
export function* spotDeals(given: Rules, spot: Spot, random: Random): Generator<SpotDeal, void> {
  const rules = sharedRules(given);
  const stake = stakesAt(rules, spot).find(({ value }) => value === spot.value);
  if (!stake || !knowsAnnouncement(rules, spot.seat)) return;
  const [table, calls] = [new FreshTable(rules), new SpotCalls(rules, stake, spot.seat)];
  const { playout, trace } = table;
  const shares = partnersShare(rules);
  const start = (spot.tricks[0] + spot.tricks[1]) * TRICK_SIZE;
  const cardsOf = (ids: Uint8Array): Card[] => Array.from(ids, (id) => ALL_CARDS[id]);

  for (let misses = 0; misses++ < MOST_MISSES;) {
    table.deal(random);
    if (!reaches(table, spot)) continue;
    trace.record();
    const bidding = calls.in(trace, start, random);
    const dealt = perSeat((seat) => cardsOf(playout.cards.subarray(seat * HAND_SIZE, (seat + 1) * HAND_SIZE)));
    if (!bidding || dealt.some((hand) => maschineIn(rules, hand).length > 0)) continue;
    const [{ ranking }, log] = [playout.lookup, cardsOf(playout.log)];
    const gone = log.slice(0, start);
    const [own, partner] = [spot.seat, partnerOf(spot.seat)].map((seat) =>
      dealt[seat].filter((card) => !gone.includes(card)),
    );
    const rolesOf = (cards: Card[]): Role[] => cards.map((card) => ranking.role[card]);
    const isShown = (card: Card): boolean =>
      shares === 'look' || (shares === 'signs' && ranking.role[card] !== 'plain');
    misses = 0;
    yield {
      own: ownKindOf(rules, rolesOf(own)),
      partner: shares === 'nothing' ? null : partnerKindOf(rules, rolesOf(partner)),
      shares: bidding.shares,
      plausibility: bidding.plausibility,
      example: () => ({
        position: positionIn(spot, ranking, dealt, log, bidding),
        own: strongestFirst(ranking, own),
        partner: strongestFirst(ranking, partner.filter(isShown)),
      }),
    };
  }
}
