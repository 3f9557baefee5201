import { bidderOf } from '@/lib/coach/bidding/bidders';
import { recencyAfter, type Bidder } from '@/lib/coach/bidding/lookahead';
import type { Trace } from '@/lib/coach/bidding/game-trace';
import { EARLIER, JUST_NOW } from '@/lib/coach/bidding/outlook';
import { MOST_RAISES, partieChancesOf } from '@/lib/coach/bidding/partie-chance';
import type { Offer, Rung } from '@/lib/coach/bidding/stake-tree';
import { FreshTable } from '@/lib/coach/sampling/fresh-table';
import { countOf, neededToHold, neededToRaise, type Holding, type ThumbRules } from '@/lib/coach/thumb/thumb-rules';
import type { Opponent } from '@/lib/coach/types';
import { BASE_VALUE, ROLES, TEAMS, TRICK_SIZE, openingStake, seededRandom, type Rules } from '@/lib/engine';
import { countedGame } from './thumb-games';

const RECENCIES = EARLIER + 1;
/** For each number of earlier raises and each card: the rivals' raise at each recency, and their hold. */
const CALLS = RECENCIES + 1;
const NEGLIGIBLE = 0.002;

/** One team's side of a game. */
interface Side {
  wins: boolean;
  end: number;
  /** For each card and partner: the index of what the seat counts, and whether it may make the first raise. */
  holdings: Uint16Array;
  mayOpen: Uint8Array;
  rivals: Float32Array;
}

/** The raises that follow each other if this team begins. */
function raisesFrom(rung: Rung, team: number): Offer[] {
  const offer = rung.offers[team];
  return offer ? [offer, ...raisesFrom(offer.held, team ^ 1)] : [];
}

function callsOf(rival: Bidder, team: number, raises: Offer[][], trace: Trace): Float32Array {
  const calls = new Float32Array(MOST_RAISES * trace.end * CALLS);
  const chances = new Float64Array(CALLS);
  for (let earlier = 0; earlier < MOST_RAISES; earlier++) {
    const opener = team ^ (earlier & 1);
    for (let played = 0; played < trace.end; played++) {
      for (let seat = team; seat < 4; seat += 2) {
        const at = played * 4 + seat;
        if (earlier > 0 || (trace.mayOpen[played] >> seat) & 1)
          rival.raises(raises[opener][earlier], trace, at, chances, 0, RECENCIES);
        else chances.fill(0);
        chances[RECENCIES] = rival.holds(raises[opener ^ 1][earlier], trace, at);
        const first = (earlier * trace.end + played) * CALLS;
        for (let call = 0; call < CALLS; call++) calls[first + call] += (1 - calls[first + call]) * chances[call];
      }
    }
  }
  return calls;
}

/**
 * Games at 0:0 with the rivals' calls worked out beforehand. The Faustregeln never mix, so trying some numbers is then one
 * short walk through each game, many times faster than a `Lookahead`. The rivals speak first before each card.
 */
export class ThumbMatch {
  private readonly sides: Side[] = [];
  private readonly holdings: (Holding | null)[] = [];
  private readonly indexes = new Map<number, number>();
  /** By the index of a holding: its count, less what the first hold and the first raise need. */
  private overHold = new Float32Array();
  private overRaise = new Float32Array();
  private step = 0;

  constructor(rules: Rules, knowsPartner: boolean, rivals: readonly Opponent[], games: number) {
    const [table, random] = [new FreshTable(rules), seededRandom('Faustregeln')];
    const [first] = partieChancesOf(rules).treeAt(openingStake(rules, [0, 0]), MOST_RAISES).rungs;
    const raises = TEAMS.map((team) => raisesFrom(first, team));
    const bidders = rivals.map((rival) => bidderOf(rival, { players: 4 }));
    for (let game = 0; game < games; game++) {
      const holdings = countedGame(table, knowsPartner, random).map((holding) => this.indexOf(holding));
      const { trace } = table;
      for (const team of TEAMS) {
        const own = Array.from({ length: 2 * trace.end }, (_, index) => 2 * index + team);
        this.sides.push({
          wins: trace.winner === team,
          end: trace.end,
          holdings: new Uint16Array(own.map((at) => holdings[at])),
          mayOpen: new Uint8Array(own.map((at) => (trace.mayOpen[at >> 2] >> (at & 3)) & 1)),
          rivals: callsOf(bidders[game % bidders.length], team ^ 1, raises, trace),
        });
      }
    }
  }

  /** The points a game that these numbers gain. */
  gainOf(thumb: ThumbRules): number {
    const over = (needed: (holding: Holding) => number): Float32Array<ArrayBuffer> =>
      Float32Array.from(this.holdings, (holding) => (holding ? countOf(thumb, holding) - needed(holding) : -Infinity));
    this.overHold = over(({ tricks }) => neededToHold(thumb, tricks));
    this.overRaise = over(({ tricks }) => neededToRaise(thumb, tricks));
    this.step = thumb.step;
    return this.sides.reduce((sum, side) => sum + this.walk(side, 0, 0, true, true), 0) / this.sides.length;
  }

  private indexOf(holding: Holding | null): number {
    const key = holding?.roles.reduce((sum, role) => sum + 16 ** (ROLES.indexOf(role) + 1), holding.tricks) ?? -1;
    const index = this.indexes.get(key) ?? this.holdings.push(holding) - 1;
    this.indexes.set(key, index);
    return index;
  }

  private walk(side: Side, earlier: number, from: number, weMay: boolean, theyMay: boolean): number {
    const { holdings, mayOpen, rivals, end } = side;
    const { overHold, overRaise } = this;
    const value = BASE_VALUE + earlier;
    const more = this.step * earlier;
    let sum = 0;
    let silent = 1;
    let recency = JUST_NOW;
    for (let played = from; played < end && earlier < MOST_RAISES && silent > NEGLIGIBLE; played++) {
      const calls = (earlier * end + played) * CALLS;
      const first = holdings[2 * played];
      const second = holdings[2 * played + 1];
      const raised = theyMay ? silent * rivals[calls + recency] : 0;
      if (raised > NEGLIGIBLE) {
        const holds = overHold[first] >= more || overHold[second] >= more;
        sum += raised * (holds ? this.walk(side, earlier + 1, played, true, false) : -value);
        silent -= raised;
      }
      const raises =
        (overRaise[first] >= more && (earlier > 0 || mayOpen[2 * played] === 1)) ||
        (overRaise[second] >= more && (earlier > 0 || mayOpen[2 * played + 1] === 1));
      if (weMay && raises) {
        const held = rivals[calls + RECENCIES];
        return sum + silent * ((1 - held) * value + held * this.walk(side, earlier + 1, played, false, true));
      }
      if (earlier > 0) recency = recencyAfter(played, recency, RECENCIES, TRICK_SIZE);
    }
    return sum + silent * (side.wins ? value : -value);
  }
}
