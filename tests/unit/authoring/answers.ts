import type { Answer, Input } from '@/lib/scenarios';

const subsetsOf = (options: Answer): Answer[] =>
  options.reduce<Answer[]>((subsets, option) => subsets.flatMap((subset) => [subset, [...subset, option]]), [[]]);

function ordersOf(options: Answer): Answer[] {
  if (options.length === 0) return [[]];
  return options.flatMap((first, index) => ordersOf(options.toSpliced(index, 1)).map((rest) => [first, ...rest]));
}

/** Everything that a reader can hand in. */
export function possibleAnswers({ mode, options }: Input): Answer[] {
  if (mode === 'one') return options.map((option) => [option]);
  return mode === 'set' ? subsetsOf(options) : ordersOf(options);
}
