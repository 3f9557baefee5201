import * as z from 'zod/mini';
import {
  ALL_CARDS,
  ANNOUNCE_MODES,
  BIDDING_FROM,
  BIDDING_WHO,
  DECK_SIZES,
  DEUTEN_MODES,
  FOLLOW_WHEN,
  FOLLOW_WHO,
  GESPANNT_EFFECTS,
  KEEPABLE_ROLES,
  SETTING_RANGES,
  WELI_PLACES,
  checkRules,
  contradictionsOf,
  type Rules,
  type Settings,
} from '@/lib/engine';

const between = ({ least, most }: { least: number; most: number }): z.ZodMiniInt =>
  z.int().check(z.gte(least), z.lte(most));

export const cardSchema = z.enum(ALL_CARDS);

export const settingsSchema = z.strictObject({
  deck: z.literal(DECK_SIZES),
  kritische: z.array(cardSchema).check(z.maxLength(SETTING_RANGES.kritische.most)),
  weli: z.enum(WELI_PLACES),
  weliAsSchlag: z.boolean(),
  guter: z.boolean(),
  announce: z.enum(ANNOUNCE_MODES),
  target: between(SETTING_RANGES.target),
  follow: z.strictObject({
    when: z.enum(FOLLOW_WHEN),
    kritischRechte: z.boolean(),
    who: z.enum(FOLLOW_WHO),
    mayKeep: z.array(z.enum(KEEPABLE_ROLES)),
    linkeAllowed: z.boolean(),
    endsAfterKritisch: z.boolean(),
  }),
  bidding: z.strictObject({
    from: z.enum(BIDDING_FROM),
    who: z.enum(BIDDING_WHO),
    max: z.union([z.enum(SETTING_RANGES['bidding.max'].oneOf), between(SETTING_RANGES['bidding.max'])]),
    lastTrickLimit: z.boolean(),
  }),
  gespannt: z.strictObject({
    within: between(SETTING_RANGES['gespannt.within']),
    effect: z.enum(GESPANNT_EFFECTS),
    value: between(SETTING_RANGES['gespannt.value']),
    minLead: between(SETTING_RANGES['gespannt.minLead']),
    trailingMayBid: z.boolean(),
    mayCounter: z.boolean(),
  }),
  schoenere: z.boolean(),
  schlagwechsel: z.boolean(),
  schlecken: z.boolean(),
  maschine: z.boolean(),
  streng: z.boolean(),
  deuten: z.enum(DEUTEN_MODES),
  schneiderDouble: z.boolean(),
}) satisfies z.ZodMiniType<Settings>;

/** Every setting's value, as stores and links hold them. */
export const rulesSchema: z.ZodMiniType<Rules> = z.pipe(
  settingsSchema.check(z.refine((settings) => contradictionsOf(settings).length === 0)),
  z.transform((settings) => checkRules(settings)),
);
