import { cardsPlayed, playersAt, seatOnTurn, teamOf, type Situation } from '@/lib/engine';
import type { Trace } from '../bidding/game-trace';
import { LaterCalls } from '../bidding/later-calls';
import { stepOf } from '../bidding/lookahead';
import { JUST_NOW } from '../bidding/outlook';
import { forTeam } from '../bidding/partie-chance';
import { placeOfSpeaker } from '../bidding/speaking-order';
import { logistic } from '../models/weights';
import type { DealRecord } from '../reasons/deal-record';
import { Deals } from '../sampling/deals';
import { recencyAt } from '../sampling/history';
import type { SamplingPlan } from '../sampling/plan';
import { Tally } from '../sampling/tally';
import { isBold, type Action, type BiddingError, type Option, type StakeDetails, type Verdict } from '../types';
import { FINE_UNDER, asChance, isAccepted, verdictOn, type Candidate } from './grade';
import { RareCalls } from './rare-calls';
import type { Terms } from './stake-terms';

/** What is noted of each deal. The bold call is the raise or the hold, the careful one staying or going. */
const [BOLD, CAREFUL, HOLDING_STILL, LYING_LOW, RAISING_NEXT, HELD, RAISES_LATER, USUAL] = Array(8).keys();
/** The third call is the jump. Where the seat may challenge, that is the careful call, and going the third. */
const [THIRD, JUMP_HELD, SHORT, WINS, GAIN_IF_WON, STILL_GAIN_IF_WON, HELD_AND_WON, COLUMNS] = Array.from(
  { length: 8 },
  (_, index) => USUAL + 1 + index,
);

/** The winning chance needs more deals than the later calls do. After the first ones, they are weighed now and then. */
const FIRST_DEALS = 100;
const DEALS_PER_LOOKAHEAD = 4;

/** Staying is waiting if the team goes on to raise in this share of the deals. */
const WAITS_FROM = 0.5;
/** Or if a hand this good keeps quiet because the others would give up so often. */
const TOO_GOOD = { win: 0.7, held: 0.8 };

/** A raise can be put off, so one that is accepted is made half as often for each loss of this much Partie chance. */
const RAISE_HALVES_AT = 0.001;

export type CallFigures = Omit<StakeDetails, keyof Terms | 'dangerous' | 'byOpponent'>;

const strictlyInside = (chance: number): number | null => (chance > 0 && chance < 1 ? chance : null);

/** Both calls of a bidding decision against one opponent, deal by deal and with all later calls. */
export class CallSample {
  readonly deals: Deals;
  readonly tally = new Tally(COLUMNS);
  /** The figures before `WINS` in the lost deals and in the won ones, where the later calls were weighed. */
  private readonly byOutcome = [new Tally(WINS), new Tally(WINS)];
  private readonly lookahead: LaterCalls;
  private readonly rare: RareCalls;
  private readonly team: number;
  private readonly played: number;
  private readonly recency: number;
  private readonly place: number;

  constructor(
    private readonly situation: Situation,
    private readonly terms: Terms,
    private readonly plan: SamplingPlan,
    private readonly record?: DealRecord,
  ) {
    const { table, position } = situation;
    this.deals = new Deals(situation, plan);
    this.lookahead = new LaterCalls(table.stake, teamOf(position.seat), plan);
    this.rare = new RareCalls(situation, terms, plan);
    this.team = teamOf(position.seat);
    this.played = cardsPlayed(table);
    this.recency = recencyAt(table);
    this.place = placeOfSpeaker(seatOnTurn(table), position.seat, playersAt(position.rules));
  }

  /** Plays out the deal that `deals` has just drawn. */
  judge(): void {
    const { deals, plan, tally, record } = this;
    const { figures } = tally;
    record?.open(deals.playout, deals.weight, deals.evidence.clues);
    const stride = plan.judges === 'with-calls' && tally.deals >= FIRST_DEALS ? DEALS_PER_LOOKAHEAD : 1;
    const isShort = this.rare.isShort(deals.trace);
    const trace = tally.deals % stride === 0 ? deals.traceBy(plan) : null;
    const wins = (trace ? trace.winner : deals.winnerBy(plan)) === this.team ? 1 : 0;
    const alike = this.byOutcome[wins];
    record?.noteOutcome(deals.playout, wins === 1);
    if (trace) this.weighCalls(trace, alike.figures, isShort);
    if (trace) record?.noteHolds(alike.figures[HELD]);
    // A deal counts as those that ended alike. One that was weighed also corrects the few that were not.
    for (let column = 0; column < WINS; column++) {
      const usual = (alike.deals > 0 ? alike : tally.deals > 0 ? tally : null)?.mean(column) ?? 0;
      figures[column] = trace ? usual + stride * (alike.figures[column] - usual) : usual;
    }
    if (trace) alike.add(deals.weight);
    figures[WINS] = wins;
    figures[GAIN_IF_WON] = wins * (figures[BOLD] - figures[CAREFUL]);
    figures[STILL_GAIN_IF_WON] = wins * (figures[HOLDING_STILL] - figures[CAREFUL]);
    figures[HELD_AND_WON] = wins * figures[HELD];
    tally.add(deals.weight);
  }

  private weighCalls(trace: Trace, figures: Float64Array, isShort: boolean): void {
    const { lookahead, team, played, recency, place } = this;
    const { open, rungs } = lookahead.tree;
    const raise = rungs[0].offers[team];
    const { seat } = this.situation.position;
    lookahead.meet(this.deals.guise);
    lookahead.run(trace);
    figures[SHORT] = Number(isShort);
    if (open) {
      figures[BOLD] = forTeam(team, lookahead.worth[lookahead.stateOf(stepOf(rungs[0], played), JUST_NOW)]);
      if (!rungs[0].offers[open.raiser]) figures[HOLDING_STILL] = forTeam(team, rungs[0].paid[trace.winner]);
      figures[THIRD] = forTeam(team, open.gone);
      figures[CAREFUL] = figures[LYING_LOW] = figures[RAISING_NEXT] = isShort ? this.terms.now.won : figures[THIRD];
      figures[HELD] = 1;
      figures[USUAL] = open.pointless ? 1 : lookahead.bidders[team].holds(open, trace, played * 4 + seat);
    } else if (raise) {
      const speaking = lookahead.speakingOf(stepOf(rungs[0], played), seat, recency);
      figures[BOLD] = forTeam(team, lookahead.weighOffer(raise, trace, played));
      figures[CAREFUL] = figures[LYING_LOW] = figures[RAISING_NEXT] = forTeam(team, lookahead.ifSilent[speaking]);
      figures[HELD] = lookahead.holdChance[stepOf(raise.held, played)];
      figures[RAISES_LATER] = lookahead.raisesNext(team, trace, recency, place + 1);
      figures[USUAL] = lookahead.raiseChance[speaking];
      if (isShort) figures[BOLD] = this.rare.shortRaise(figures[BOLD], figures[HELD]);
      const jump = this.rare.jump(this.deals, figures[HELD]);
      if (jump) [figures[THIRD], figures[JUMP_HELD]] = [jump.worth, jump.held];
      if (!this.mayLieLow(trace)) return;
      this.deals.playout.rewind();
      this.deals.trace.record(seat);
      lookahead.run(trace);
      figures[LYING_LOW] = forTeam(team, lookahead.ifSilent[speaking]);
      if (this.mayRaiseOnceLaid(trace))
        figures[RAISING_NEXT] = forTeam(team, lookahead.weighOffer(raise, trace, played + 1));
    }
  }

  /** A seat that likes its hand may also wait by playing its weakest card, which imagined seats do not think of. */
  private mayLieLow({ logOdds }: Trace): boolean {
    const { seat, hand, schlag } = this.situation.position;
    const hasChoice = this.plan.judges === 'with-calls' && hand.length > 1 && schlag !== undefined;
    return hasChoice && logistic(logOdds[this.played * 4 + seat]) >= TOO_GOOD.win;
  }

  /** In the first trick it may also raise as soon as that card lies, which is too early for imagined seats. */
  private mayRaiseOnceLaid({ players, turns, mayRaise }: Trace): boolean {
    const { played } = this;
    const { seat } = this.situation.position;
    return played < players && turns[played] === seat && ((mayRaise[played + 1] >> seat) & 1) === 1;
  }

  /** A team that holds need not raise again, as imagined seats do when they overrate their cards. */
  private boldColumn(): number {
    const { tally, terms } = this;
    return terms.kind === 'answer' && tally.mean(HOLDING_STILL) > tally.mean(BOLD) ? HOLDING_STILL : BOLD;
  }

  private carefulColumn(): number {
    const { tally } = this;
    return [CAREFUL, LYING_LOW, RAISING_NEXT].reduce((best, each) =>
      tally.mean(each) > tally.mean(best) ? each : best,
    );
  }

  odds = (): ReturnType<Tally['oddsOf']> => this.tally.oddsOf(WINS);

  /** Of two calls that are worth the same, the earlier comes first. */
  private candidates(): Candidate[] {
    const { call } = this.rare;
    const careful = this.carefulColumn();
    if (this.terms.kind === 'raise')
      return [
        { action: 'stay', column: careful },
        { action: 'raise', column: BOLD },
        ...(call ? [{ action: call, column: THIRD }] : []),
      ];
    return [
      { action: 'hold', column: this.boldColumn() },
      ...(call ? [{ action: call, column: careful }] : []),
      { action: 'go', column: call ? THIRD : careful, resigns: this.terms.special === 'go-loses-partie' },
    ];
  }

  /** Where a bold call and a careful one are accepted, the strongest bot mixes them as the strategy does. */
  verdict(): Verdict {
    const { options, best } = verdictOn(this.candidates(), this.tally);
    const [bold, careful] = [best.find(isBold), best.find((action) => !isBold(action))];
    const boldShare = bold && careful ? Math.round(100 * this.usualShare(options)) : bold ? 100 : 0;
    const detailed = (option: Option): Option => {
      const share = option.action === bold ? boldShare : option.action === careful ? 100 - boldShare : 0;
      const error = !isAccepted(option.grade) && this.errorOf(option.action, best);
      return { ...option, frequency: share / 100, ...(error && { error }) };
    };
    return { options: options.map(detailed), best };
  }

  private usualShare(options: readonly Option[]): number {
    const cost = options.find(({ action }) => action === 'raise')?.cost ?? 0;
    return asChance(this.tally.mean(USUAL)) / 2 ** (cost / RAISE_HALVES_AT);
  }

  /** Each error says what was right instead, so a wrong choice between two ways to raise, or not to hold, has none. */
  private errorOf(action: Action, best: readonly Action[]): BiddingError | undefined {
    if (action === 'stay') return 'missed-raise';
    if (action === 'hold') return best.includes('go') ? 'wrong-hold' : undefined;
    if (action === 'go') return best.includes('hold') ? 'wrong-go' : undefined;
    if (!best.includes('stay')) return undefined;
    return this.waits() ? 'early-raise' : 'wrong-raise';
  }

  /** Each break-even point is the equity comparison itself, solved for one figure, so it cannot contradict the verdict. */
  figures(): CallFigures {
    const { tally, terms } = this;
    const columns = [WINS, HELD, this.boldColumn(), this.carefulColumn()];
    const [win, held, bold, careful] = columns.map((column) => tally.mean(column));
    const gainInWins = tally.mean(this.boldColumn() === BOLD ? GAIN_IF_WON : STILL_GAIN_IF_WON);
    const gainIfWon = win > 0 ? gainInWins / win : terms.next.won - careful;
    const lossIfLost = win < 1 ? (gainInWins - (bold - careful)) / (1 - win) : careful - terms.next.lost;
    const ifHeld = held > 0 ? (bold - (1 - held) * terms.now.won) / held : careful;
    return {
      breakEven:
        gainIfWon > 0 && lossIfLost > 0 && !terms.special && this.carefulColumn() === CAREFUL
          ? lossIfLost / (lossIfLost + gainIfWon)
          : null,
      foldChance: asChance(1 - held),
      winWhenHeld: held > 0 ? asChance(tally.mean(HELD_AND_WON) / held) : win,
      bluffBreakEven:
        terms.kind === 'raise' && tally.mean(SHORT) === 0 && ifHeld < careful && careful < terms.now.won
          ? strictlyInside((careful - ifHeld) / (terms.now.won - ifHeld))
          : null,
      raisesLater: asChance(tally.mean(RAISES_LATER)),
      waits: this.waits(),
      liesLow: this.liesLow(),
      ...(this.rare.call === 'jump' && { jumpFoldChance: asChance(1 - tally.mean(JUMP_HELD)) }),
      ...(this.rare.suspect !== null && { shortChance: asChance(tally.mean(SHORT)) }),
    };
  }

  private liesLow(): boolean {
    return this.tally.mean(this.carefulColumn()) - this.tally.mean(CAREFUL) >= FINE_UNDER;
  }

  private waits(): boolean {
    const [later, win, held] = [RAISES_LATER, WINS, HELD].map((column) => this.tally.mean(column));
    return later >= WAITS_FROM || this.liesLow() || (later > 0 && win >= TOO_GOOD.win && held <= TOO_GOOD.held);
  }
}
