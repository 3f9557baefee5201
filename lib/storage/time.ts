import * as z from 'zod/mini';

/** Milliseconds since 1970, before the year 10000. Far beyond that, `Date` and `Intl` throw. */
export const timeSchema = z.number().check(z.gte(0), z.lt(Date.UTC(10_000, 0)));
