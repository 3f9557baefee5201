import { odds } from '@/lib/coach';
import { SEATS, pick, seatOnTurn, seededRandom, teamOf, viewOf, type Position, type Seat } from '@/lib/engine';
import { PRESETS, type PresetId } from '@/lib/house/settings/presets';
import { botPlayer, dealGame, playGame, simple, winnerIn, type CardPlayer } from './players';
import { marginOf, mean, points, sum, times } from './statistics';

const BUCKETS = 10;
const regular = botPlayer({ strength: 'regular', style: 'solid' });

interface Decision {
  position: Position;
  won: number;
}

/** One turn of each seat from every game, so that a seat's decisions are independent. */
function decisionsOf(id: PresetId, player: CardPlayer, games: number): Decision[][] {
  const random = seededRandom('calibration');
  const byGame = times(games, (index) => {
    const states = playGame(dealGame(PRESETS[id], `calibration ${index}`), [player, player], `play ${index}`);
    const turnsOf = (seat: Seat) =>
      states.slice(0, -1).filter(({ table, hands }) => seatOnTurn(table) === seat && hands[seat].length > 1);
    return SEATS.map((seat) => ({
      position: viewOf(pick(turnsOf(seat), random), seat),
      won: Number(winnerIn(states) === teamOf(seat)),
    }));
  });
  return SEATS.map((seat) => byGame.map((decisions) => decisions[seat]));
}

/** The gap between stated and real chance in each tenth, weighted by count. */
function calibrationError(stated: readonly number[], decisions: readonly Decision[]): number {
  const gaps = new Array<number>(BUCKETS).fill(0);
  stated.forEach(
    (win, index) => (gaps[Math.min(BUCKETS - 1, Math.floor(win * BUCKETS))] += win - decisions[index].won),
  );
  return sum(gaps.map(Math.abs)) / stated.length;
}

const squaredErrors = (stated: readonly number[], decisions: readonly Decision[]): number[] =>
  stated.map((win, index) => (win - decisions[index].won) ** 2);

function report(id: PresetId, name: string, player: CardPlayer, games: number): void {
  console.log(`${id}, played by ${name}, ${games} decisions a seat`);
  decisionsOf(id, player, games).forEach((decisions, seat) => {
    const [table, open] = (['table', 'open-cards'] as const).map((assume) =>
      decisions.map(({ position }, seed) => odds(position, { assume, seed, quick: true }).win),
    );
    const [ofTable, ofOpen] = [squaredErrors(table, decisions), squaredErrors(open, decisions)];
    const gains = ofOpen.map((error, index) => error - ofTable[index]);
    console.log(
      `  seat ${seat}: off by ${points(calibrationError(table, decisions))} (open cards ${points(calibrationError(open, decisions))});` +
        ` Brier ${mean(ofTable).toFixed(4)} against ${mean(ofOpen).toFixed(4)}, gain ${mean(gains).toFixed(4)} ± ${marginOf(gains).toFixed(4)}`,
    );
  });
}

export function benchCalibration(): void {
  report('standard', 'regular bots', regular, 5000);
  report('standard', 'the simple policy', simple, 5000);
}

export const benchBlindCalibration = (): void => report('suedtirol-blind', 'regular bots', regular, 500);
