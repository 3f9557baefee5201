import { oddsBy } from '@/lib/coach/advice/odds';
import { situationOf } from '@/lib/coach/advice/study';
import { planOf } from '@/lib/coach/sampling/plan';
import { SEATS, applyMove, isCallMove, pick, seatOnTurn, seededRandom, teamOf, viewOf } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { botPlayer, dealGame, playGame, winnerIn } from './players';
import { botCaller, playForStakes, withSigns } from './stakes';
import { mean, points, sum } from './statistics';

const BUCKETS = 10;
/** Half of `quick`. The added noise can only make the coach look worse. */
const DEALS = 120;
const player = botPlayer({ strength: 'regular', style: 'strong' });
const caller = botCaller('regular', 'strong');

/** A game that was given up is played out all the same, to learn who would have taken three tricks. */
function winnerOfCards(states, seed) {
  const [last, before] = [states.at(-1), states.at(-2)];
  const move = last.table.history.at(-1);
  if (!isCallMove(move)) return winnerIn(states);
  return winnerIn(playGame(applyMove(before, move.replace('go', 'hold')), [player, player], seed));
}

/** Each seat gives all its turns, and the moment after one of the raises if there was any. */
function decisionsIn(id, index) {
  const start = withSigns(dealGame(PRESETS[id], `calibration ${index}`));
  const states = playForStakes(start, [caller, caller], player, `play ${index}`);
  const winner = winnerOfCards(states, `play ${index}`);
  const running = states.slice(0, -1);
  const raised = running.filter(({ table }) => table.stake.offer);
  const plan = { ...planOf(PRESETS[id], { seed: index, quick: true }), deals: DEALS };
  const decision = (when, game, seat) => ({
    group: `${when}, seat ${seat}`,
    stated: oddsBy(situationOf(viewOf(game, seat)), plan).win,
    won: Number(winner === teamOf(seat)),
  });
  const offered = raised.length > 0 && pick(raised, seededRandom(index));
  return [
    ...running
      .filter(({ table }) => !table.stake.offer)
      .map((game) => decision('on turn', game, seatOnTurn(game.table))),
    ...(offered ? SEATS.map((seat) => decision('after a raise', offered, seat)) : []),
  ];
}

function decisionsOf(id, count) {
  const all = [];
  const fewest = () =>
    Math.min(...SEATS.map((seat) => all.filter(({ group }) => group === `on turn, seat ${seat}`).length));
  for (let index = 0; index % 10 > 0 || fewest() < count; index++) all.push(...decisionsIn(id, index));
  return all;
}

/** The gap between stated and real chance in each tenth, weighted by count. */
function calibrationError(decisions) {
  const gaps = new Array(BUCKETS).fill(0);
  for (const { stated, won } of decisions) gaps[Math.min(BUCKETS - 1, Math.floor(stated * BUCKETS))] += stated - won;
  return sum(gaps.map(Math.abs)) / decisions.length;
}

function report(id, turnsASeat) {
  const all = decisionsOf(id, turnsASeat);
  for (const group of [...new Set(all.map((each) => each.group))].sort()) {
    const decisions = all.filter((each) => each.group === group);
    const brier = mean(decisions.map(({ stated, won }) => (stated - won) ** 2)).toFixed(3);
    console.log(`${id}, ${group}: off by ${points(calibrationError(decisions))}, Brier ${brier} (${decisions.length})`);
  }
}

export const benchCalibration = () => report('standard', 3_000);
export const benchBlindCalibration = () => report('suedtirol-blind', 5_000);
