const withSortedKeys = (_: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** One text for equal data, since the order of keys depends on where a record came from. */
export const fingerprintOf = (data: unknown): string => JSON.stringify(data, withSortedKeys);

export const same = (a: unknown, b: unknown): boolean => fingerprintOf(a) === fingerprintOf(b);
