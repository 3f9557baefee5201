import { loadTablesFor } from '@/lib/coach';
import { benchBestResponseForTwo, benchBestResponses, benchTablesAgainstStyles } from './best-response';
import { benchBlindRivals, benchFirstRelease, benchRivals, benchStyles } from './bidding';
import { benchBlindCalibration, benchCalibration, benchCalibrationForTwo } from './calibration';
import { benchBlindCardPlay, benchBots, benchCardPlay } from './card-play';
import { benchChart } from './chart';
import { benchCost } from './cost';
import { benchMemory } from './memory';
import { benchOdds } from './odds';
import { benchPuzzles } from './puzzles';
import { benchSelfPlay } from './self-play';
import { benchExactness, benchSolverSpeed } from './solver';
import { benchThumb, benchThumbVerdicts } from './thumb';
import { benchTournament } from './tournament';
import { benchTrainerOpening } from './trainer-opening';
import { benchVerdictDelay } from './verdict-delay';

const BENCHMARKS: Record<string, () => void | Promise<void>> = {
  exactness: benchExactness,
  speed: benchSolverSpeed,
  odds: benchOdds,
  'trainer-opening': benchTrainerOpening,
  'verdict-delay': benchVerdictDelay,
  cost: benchCost,
  memory: benchMemory,
  calibration: benchCalibration,
  'calibration-blind': benchBlindCalibration,
  cards: benchCardPlay,
  'cards-blind': benchBlindCardPlay,
  bots: benchBots,
  'first-release': benchFirstRelease,
  'best-response': benchBestResponses,
  styles: benchStyles,
  'style-tables': benchTablesAgainstStyles,
  bidding: benchRivals,
  'bidding-blind': benchBlindRivals,
  'exactness-two': () => benchExactness(2),
  'calibration-two': benchCalibrationForTwo,
  'best-response-two': benchBestResponseForTwo,
  'style-tables-two': () => benchTablesAgainstStyles(2),
  thumb: benchThumb,
  'thumb-verdicts': benchThumbVerdicts,
  chart: benchChart,
  puzzles: benchPuzzles,
  'self-play': benchSelfPlay,
  tournament: benchTournament,
};

const asked = process.argv.slice(2).flatMap((name) => (name === 'all' ? Object.keys(BENCHMARKS) : [name]));
if (asked.length === 0 || asked.some((name) => !Object.hasOwn(BENCHMARKS, name))) {
  console.error(`Usage: npm run bench -- PART...\nParts: all, ${Object.keys(BENCHMARKS).join(', ')}`);
  process.exitCode = 1;
} else {
  await loadTablesFor({ players: 2 });
  for (const name of asked) {
    console.log(`# ${name}`);
    const start = performance.now();
    await BENCHMARKS[name]();
    console.log(`(${Math.round((performance.now() - start) / 1000)} s)`);
  }
}
