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
  WELI_PLACES,
  checkRules,
  contradictionsOf,
  type Rules,
  type Settings,
} from '@/lib/engine';

const between = (least: number, most: number): z.ZodMiniInt => z.int().check(z.gte(least), z.lte(most));

export const cardSchema = z.enum(ALL_CARDS);

export const settingsSchema = z.strictObject({
  deck: z.literal(DECK_SIZES),
  kritische: z.array(cardSchema).check(z.maxLength(4)),
  weli: z.enum(WELI_PLACES),
  weliAsSchlag: z.boolean(),
  guter: z.boolean(),
  announce: z.enum(ANNOUNCE_MODES),
  target: between(5, 31),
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
    max: z.union([z.enum(['none', 'needed']), z.int().check(z.gte(3))]),
    lastTrickLimit: z.boolean(),
  }),
  gespannt: z.strictObject({
    within: between(2, 4),
    effect: z.enum(GESPANNT_EFFECTS),
    value: between(3, 4),
    minLead: z.int().check(z.gte(0)),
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
