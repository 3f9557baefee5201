import * as z from 'zod/mini';
import { checkRules, type Rules } from '@/lib/engine';
import { DEFAULT_PRESET, PRESETS, PRESET_IDS } from './presets';
import { settingsSchema } from './schema';

const { follow, bidding, gespannt } = settingsSchema.shape;
const beyondCardLogic = z.optional(z.unknown());

/** A preset and what differs from it. */
export const houseFileSchema = z.extend(z.partial(settingsSchema), {
  format: z.optional(z.literal(1)),
  base: z.optional(z.enum(PRESET_IDS)),
  follow: z.optional(z.partial(follow)),
  bidding: z.optional(z.partial(bidding)),
  gespannt: z.optional(z.partial(gespannt)),
  name: beyondCardLogic,
  penalties: beyondCardLogic,
  signals: beyondCardLogic,
  names: beyondCardLogic,
  clauses: beyondCardLogic,
});

export function rulesOfHouseFile(file: z.infer<typeof houseFileSchema>): Rules {
  const base = PRESETS[file.base ?? DEFAULT_PRESET];
  const named = Object.fromEntries(Object.entries(file).filter(([key]) => key in base));
  return checkRules({
    ...base,
    ...named,
    follow: { ...base.follow, ...file.follow },
    bidding: { ...base.bidding, ...file.bidding },
    gespannt: { ...base.gespannt, ...file.gespannt },
  });
}
