/** A rating's course: `count` puzzles, of which `history` keeps some and `numbers` says which. */
export interface Chart {
  count: number;
  history: [at: number, rating: number][];
  numbers?: number[];
}

const MOST_POINTS = 200;

export const numbersOf = ({ history, numbers }: Chart): number[] =>
  history.map((_, index) => numbers?.[index] ?? index);

/** Keeps the latest point, and the first of each equal stretch of puzzles. The stretches double as the chart fills. */
export function withPoint(chart: Chart, point: Chart['history'][number]): Chart {
  const [count, history, numbers] = [chart.count + 1, [...chart.history, point], [...numbersOf(chart), chart.count]];
  if (count <= MOST_POINTS && !chart.numbers) return { count, history };
  const stride = 2 ** Math.ceil(Math.log2(count / MOST_POINTS));
  const stretchAt = (index: number): number => Math.floor(numbers[index] / stride);
  const isKept = (_: unknown, index: number): boolean =>
    index === 0 || index === numbers.length - 1 || stretchAt(index) !== stretchAt(index - 1);
  return { count, history: history.filter(isKept), numbers: numbers.filter(isKept) };
}

/** Version 1 thinned every 50 puzzles. By this count only the first point was left of the early ones. */
const SETTLED = { count: 1000, period: 50 };

/** Version 1 did not note which points it kept, but that follows from their count. */
export function numberedAsInVersion1<Old extends Chart>(old: Old): Old {
  if (old.count <= MOST_POINTS) return old;
  const replayed = Math.min(old.count, SETTLED.count + (old.count % SETTLED.period));
  let kept: number[] = [];
  for (let number = 0; number < replayed; number++) {
    kept.push(number);
    if (kept.length > 200) kept = kept.filter((_, index) => index % 2 === 0 || index > 100);
  }
  return { ...old, numbers: kept.map((number) => number && number + old.count - replayed) };
}
