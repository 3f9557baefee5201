import { STRENGTHS, advise, botCall, botCard, botSchlag, botTrumpf, type Advice, type Strength } from '@/lib/coach';
import { adviseBy } from '@/lib/coach/advice/advise';
import { planOf } from '@/lib/coach/sampling/plan';
import { termsOf } from '@/lib/coach/advice/stake-terms';
import { checkPosition } from '@/lib/engine';
import { PRESETS, PRESET_IDS } from '@/lib/house/settings/presets';
import { loadBank } from '@/lib/learning/puzzles/bank';
import { risksNothing } from '@/lib/learning/puzzles/coached/decisions';
import { questionsOf } from '@/lib/learning/puzzles/coached/verify';
import { answerOf, type Question } from '@/lib/learning/puzzles/coached/pausable';
import { generatePuzzle } from '@/lib/learning/puzzles/generate';
import { isOffered } from '@/lib/learning/puzzles/offered';
import { THEMES, THEMES_BY_AREA, areaOf, isOneQuestion, type Puzzle, type Theme } from '@/lib/learning/puzzles/puzzle';
import { cpuMs, mean, points, quantile, shareWithMargin, sum, times } from './statistics';

const FRESH_PER_THEME = 7;
const JUDGED_AGAIN = 300;
const DEALS_FACTOR = 10;
const BOT_TRIES = 4;
const BANDS = [0, 1400, 1600, 1800, Infinity];

interface Judged extends Puzzle {
  questions: Question[];
  /** As the page gets them. */
  advices: Advice[];
}

function timed(work: Generator<number, Puzzle | null>): { puzzle: Puzzle | null; ms: number; longest: number } {
  const pieces: number[] = [];
  const results: (Puzzle | null)[] = [];
  const advance = (): void => {
    const step = work.next();
    if (step.done) results.push(step.value);
  };
  while (results.length === 0) pieces.push(cpuMs(advance));
  return { puzzle: results[0], ms: sum(pieces), longest: Math.max(...pieces) };
}

/** Generates under each preset in turn, and prints what it costs. */
function freshPuzzles(theme: Theme): Puzzle[] {
  const presets = PRESET_IDS.filter((id) => isOffered(PRESETS[id], theme));
  const runs = times(FRESH_PER_THEME, (index) =>
    timed(generatePuzzle({ rules: PRESETS[presets[index % presets.length]], theme, seed: `bench ${index}` })),
  );
  const costs = runs.map(({ ms }) => ms);
  const found = runs.flatMap(({ puzzle }) => puzzle ?? []);
  const [median, most, piece] = [quantile(costs, 0.5), Math.max(...costs), Math.max(...runs.map((run) => run.longest))];
  console.log(
    `${theme}: ${found.length} of ${runs.length} found, CPU median ${median.toFixed(0)} ms, ` +
      `most ${most.toFixed(0)} ms, longest piece ${piece.toFixed(0)} ms`,
  );
  return found;
}

function judged(puzzle: Puzzle): Judged {
  const questions = questionsOf(puzzle.task);
  return { ...puzzle, questions, advices: questions.map(({ position, ...options }) => advise(position, options)) };
}

function reportBalance(puzzles: readonly Judged[]): void {
  for (const theme of THEMES_BY_AREA.bidding.filter(isOneQuestion)) {
    const answers = puzzles
      .filter((each) => each.theme === theme)
      .map(({ advices }) => advices.map(answerOf).join('/'));
    const shares = [...new Set(answers)]
      .sort()
      .map((answer) => `${answer} ${points(mean(answers.map((each) => Number(each === answer))))}%`);
    console.log(`${theme} (${answers.length}): ${shares.join(', ')}`);
  }
  const raises = puzzles.flatMap(({ questions, advices }) =>
    questions.filter((_, index) => answerOf(advices[index]) === 'raise'),
  );
  const free = raises.filter(({ position }) => risksNothing(termsOf(checkPosition(position))));
  console.log(`raises that cost nothing: ${free.length} of ${raises.length}`);
}

const changesAnswer = ({ questions, advices }: Judged): boolean =>
  questions.some(({ position, about, opponent }, index) => {
    const plan = planOf(position.rules, { opponent, seed: 'judged again' });
    const again = adviseBy(position, about, { ...plan, deals: DEALS_FACTOR * plan.deals });
    return again.best.join() !== answerOf(advices[index]);
  });

/** This takes minutes, so it prints its count as it goes. */
function reportStability(puzzles: readonly Judged[]): void {
  const changed: string[] = [];
  for (const [index, puzzle] of puzzles.entries()) {
    if (changesAnswer(puzzle)) changed.push(puzzle.id);
    const done = index + 1;
    if (done % 25 > 0 && done < puzzles.length) continue;
    console.log(`with ${DEALS_FACTOR} times the deals, ${changed.length} of ${done} change ${changed.join(' ')}`);
  }
}

const BOTS = { stake: botCall, card: botCard, schlag: botSchlag, trumpf: botTrumpf };

const failureOf = ({ questions, advices }: Judged, strength: Strength): number =>
  mean(
    times(BOT_TRIES, (seed) =>
      Number(
        questions.some(
          ({ position, about }, index) =>
            BOTS[about](position, { strength, style: 'solid' }, `try ${seed}`) !== answerOf(advices[index]),
        ),
      ),
    ),
  );

function reportDifficulty(area: string, puzzles: readonly Judged[]): void {
  for (const [index, from] of BANDS.slice(0, -1).entries()) {
    const band = puzzles.filter(({ difficulty }) => difficulty >= from && difficulty < BANDS[index + 1]);
    if (band.length < 2) continue;
    const failures = STRENGTHS.map(
      (strength) => `${strength} ${shareWithMargin(band.map((puzzle) => failureOf(puzzle, strength)))}`,
    );
    console.log(`${area} from ${from} (${band.length}) fail: ${failures.join(', ')}`);
  }
}

/** Fresh puzzles give the times; the other figures take them together with the bank, which the same generator made. */
export async function benchPuzzles(): Promise<void> {
  const fresh = THEMES.flatMap(freshPuzzles);
  const bank = (await Promise.all(PRESET_IDS.map(loadBank))).flat();
  const puzzles = [...fresh, ...bank]
    .filter(({ theme }) => isOneQuestion(theme))
    .map(judged)
    .filter(({ questions }) => questions.length > 0);
  const [bidding, play] = (['bidding', 'play'] as const).map((area) =>
    puzzles.filter(({ theme }) => areaOf(theme) === area),
  );
  reportBalance(bidding);
  reportDifficulty('bidding', bidding);
  reportDifficulty('play', play);
  reportStability(bidding.toSorted((a, b) => (a.id < b.id ? -1 : 1)).slice(0, JUDGED_AGAIN));
}
