import { odds } from '@/lib/coach';
import { applyMove, callerOf, isCallMove, seatOnTurn, seated, seatsAt, teamOf, viewOf } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { botPlayer, dealGame, playGame, winnerIn } from './players';
import { botCaller, playForStakes, withSigns } from './stakes';
import { mean, points, sum, times } from './statistics';

const BUCKETS = 10;
const GAMES = 5_000;
const player = botPlayer({ strength: 'regular', style: 'strong' });
const caller = botCaller('regular', 'strong');

/** A game that was given up is played out all the same, to learn who would have taken three tricks. */
function winnerOfCards(states, seed) {
  const [last, before] = [states.at(-1), states.at(-2)];
  const move = last.table.history.at(-1);
  if (!isCallMove(move)) return winnerIn(states);
  return winnerIn(playGame(applyMove(before, move.replace('go', 'hold')), [player, player], seed));
}

const raiserIn = ({ table }) => (table.stake.offer ? callerOf(table.history.at(-1)) : undefined);

/** Every turn of each seat, and every seat's view after each raise. */
function decisionsIn(rules, index) {
  const start = withSigns(dealGame(rules, `calibration ${index}`));
  const states = playForStakes(start, [caller, caller], player, `play ${index}`);
  const winner = winnerOfCards(states, `play ${index}`);
  const running = states.slice(0, -1);
  const decisions = (when, moments, seats) =>
    moments.flatMap((game) =>
      seats.map((seat) => ({
        group: `${when}, seat ${seat}`,
        stated: odds(viewOf(game, seat), { seed: index, quick: true }).win,
        won: Number(winner === teamOf(seat)),
        shareOfGame: 1 / moments.length,
      })),
    );
  // A seat on turn has nothing to decide where another raises before it gets the word.
  const actsIn = (seat, next) => [seat, undefined].includes(raiserIn(next));
  const turnsOf = (seat) =>
    running.filter(({ table }, at) => !table.stake.offer && seatOnTurn(table) === seat && actsIn(seat, states[at + 1]));
  const raised = running.filter(({ table }) => table.stake.offer);
  return [
    ...seatsAt(rules).flatMap((seat) => decisions('on turn', turnsOf(seat), [seat])),
    ...decisions('after a raise', raised, seatsAt(rules)),
  ];
}

/** The gap between stated and real chance in each tenth, weighted by count. */
function calibrationError(decisions, countOf) {
  const gaps = new Array(BUCKETS).fill(0);
  for (const each of decisions)
    gaps[Math.min(BUCKETS - 1, Math.floor(each.stated * BUCKETS))] += countOf(each) * (each.stated - each.won);
  return points(sum(gaps.map(Math.abs)) / sum(decisions.map(countOf)));
}

function report(id, players = 4) {
  const rules = seated(PRESETS[id], players);
  const all = times(GAMES, (index) => decisionsIn(rules, index)).flat();
  for (const group of [...new Set(all.map((each) => each.group))].sort()) {
    const decisions = all.filter((each) => each.group === group);
    const brier = mean(decisions.map(({ stated, won }) => (stated - won) ** 2)).toFixed(3);
    // Counting each game once favours the turns of short games, whose length no seat could know.
    const [byDecision, byGame] = [() => 1, ({ shareOfGame }) => shareOfGame].map((of) =>
      calibrationError(decisions, of),
    );
    console.log(
      `${id}, ${group}: off by ${byDecision}, or ${byGame} with each game counted once; Brier ${brier} (${decisions.length})`,
    );
  }
}

export const benchCalibration = () => report('standard');
export const benchCalibrationForTwo = () => report('standard', 2);
export const benchBlindCalibration = () => report('suedtirol-blind');
