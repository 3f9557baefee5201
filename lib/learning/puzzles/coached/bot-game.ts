import {
  botAnswer,
  botCall,
  botCard,
  botSchlag,
  botTrumpf,
  callsAmong,
  speakersAt,
  teamAnswer,
  type Bot,
  type Opponent,
  type StakeAction,
} from '@/lib/coach';
import {
  HAND_SIZE,
  SEATS,
  VORHAND,
  announcersChoose,
  applyMove,
  bottomCards,
  dealCards,
  geberAt,
  isAsked,
  isBlind,
  isShownTogether,
  knowsAnnouncement,
  maschineIn,
  partnerOf,
  partnersShare,
  pick,
  playersAt,
  questionsFor,
  schlagShownBy,
  seatAfter,
  seatOnTurn,
  seatsAt,
  signsFor,
  startGame,
  suitOf,
  teamOf,
  viewOf,
  withAnswer,
  type Deal,
  type Game,
  type GameSetup,
  type Move,
  type Random,
  type Rules,
  type Score,
  type Seat,
} from '@/lib/engine';

export const PLAYER: Bot = { strength: 'regular', style: 'strong' };
/** A player who would raise does so at this share of their turns, and otherwise waits. */
const PROMPTNESS = 0.8;

export interface Seating {
  rules: Rules;
  score: Score;
  reader: Seat;
  opponent: Opponent;
  /** The seats that raise when their style says so. */
  bidders: readonly Seat[];
  /** Whether they hold back until the last trick. */
  late?: boolean;
  /** Whether the players give signs. */
  signs?: boolean;
}

/** Where the rules allow signs, this share of the bidding puzzles has them. */
const SIGNING_SHARE = 0.85;

export const drawSigning = (rules: Rules, random: Random): boolean =>
  partnersShare(rules) === 'signs' && random() < SIGNING_SHARE;

export const inLastTrick = ({ table }: Game): boolean => table.finished.length === HAND_SIZE - 1;

export const opponentsOf = (reader: Seat, rules: Rules): Seat[] =>
  seatsAt(rules).filter((seat) => teamOf(seat) !== teamOf(reader));

export const sightedSeat = (rules: Rules, random: Random): Seat =>
  pick(
    seatsAt(rules).filter((seat) => knowsAnnouncement(rules, seat)),
    random,
  );

function announce(rules: Rules, score: Score, deal: Deal): GameSetup['announced'] {
  if (!announcersChoose(rules)) return { shown: bottomCards(deal) };
  const [first, last] = [deal.hands[VORHAND], deal.hands[geberAt(rules)]];
  const schlag = botSchlag({ rules, score, history: [], seat: VORHAND, hand: first }, PLAYER, 0);
  const trumpf = botTrumpf(
    { rules, score, history: [], seat: geberAt(rules), hand: last, ...(!isShownTogether(rules) && { schlag }) },
    PLAYER,
    0,
  );
  if (!isBlind(rules)) return { schlag, trumpf };
  const [schlagCard] = first.filter((card) => schlagShownBy(card) === schlag);
  const [trumpfCard] = last.filter((card) => suitOf(card) === trumpf);
  return { shown: { schlag: schlagCard, trumpf: trumpfCard } };
}

/** A deal that is played: nobody ends it at once by showing a Maschine. */
export function playableDeal(rules: Rules, random: Random): Deal {
  const deal = dealCards(rules, random);
  return deal.hands.some((hand) => maschineIn(rules, hand).length > 0) ? playableDeal(rules, random) : deal;
}

export function botDeal({ rules, score, signs }: Seating, random: Random): Game {
  const deal = playableDeal(rules, random);
  const game = startGame({ rules, score, ...deal, announced: announce(rules, score, deal) });
  if (!signs) return game;
  const given = SEATS.map((seat) => [seat, signsFor(game.ranking, game.hands[seat])]);
  return { ...game, signs: Object.fromEntries(given) as Game['signs'] };
}

function nextMove(game: Game, { rules, reader, opponent, bidders, late }: Seating, random: Random): Move {
  // Below the expert, a bot calls just as the coach imagines its style.
  const callAt = (seat: Seat): StakeAction =>
    botCall(
      viewOf(game, seat),
      { strength: 'beginner', style: teamOf(seat) === teamOf(reader) ? 'strong' : opponent },
      random(),
    );
  const { offer } = game.table.stake;
  if (offer) {
    const asked = offer.to === teamOf(reader) ? reader : seatAfter(reader, 1, rules);
    return teamAnswer(
      callsAmong(
        [asked, partnerOf(asked)].filter((seat) => seat < playersAt(rules) && isAsked(game.table, seat)),
        callAt,
      ),
    );
  }
  const seat = seatOnTurn(game.table);
  const ready = late && !inLastTrick(game) ? [] : speakersAt(game.table).filter((each) => bidders.includes(each));
  const [raise] = callsAmong(ready, (each) => (random() < PROMPTNESS ? callAt(each) : 'stay'));
  return raise ?? botCard(viewOf(game, seat), PLAYER, random());
}

/** Facing a raise, the reader has asked how good the partner is, where that is allowed. */
function afterAsking(game: Game, reader: Seat): Game {
  if (!questionsFor(game, reader).includes('strength')) return game;
  const answer = botAnswer(viewOf(game, partnerOf(reader)), 'strength', null, 0);
  return withAnswer(game, { seat: reader, question: 'strength' }, answer);
}

/** Every state of a game among bots that see only their own seats, but for the finished one. */
export function* botGame(seating: Seating, random: Random): Generator<Game, void> {
  for (let game = botDeal(seating, random); !game.table.stake.result;) {
    game = afterAsking(game, seating.reader);
    yield game;
    game = applyMove(game, nextMove(game, seating, random));
  }
}
