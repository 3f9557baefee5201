export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;
export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];

/** Half of the 95% interval of the mean of independent values. */
export function marginOf(values: readonly number[]): number {
  const centre = mean(values);
  return (
    (1.96 * Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1))) /
    Math.sqrt(values.length)
  );
}

export const points = (share: number): string => (100 * share).toFixed(1);
export const shareWithMargin = (values: readonly number[]): string =>
  `${points(mean(values))}% ± ${points(marginOf(values))}`;

/** CPU time, which other work on the machine disturbs less than the clock. */
export function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
