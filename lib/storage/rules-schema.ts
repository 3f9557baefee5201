import * as z from 'zod/mini';
import {
  ALL_CARDS,
  SETTINGS,
  SETTING_KEYS,
  checkRules,
  contradictionsOf,
  isInRange,
  withDefaults,
  type Rules,
  type SettingRange,
  type Settings,
} from '@/lib/engine';

export const cardSchema = z.enum(ALL_CARDS);

export const rangeSchema = <Value>(range: SettingRange): z.ZodMiniType<Value> =>
  z.custom<Value>((value) => isInRange(value, range));

/** The settings whose keys start with `prefix`, and their groups. Each may be missing. */
function groupSchema(prefix: string): z.ZodMiniType<object> {
  const fields = SETTING_KEYS.filter((key) => key.startsWith(prefix)).map((key) => {
    const [name, inner] = key.slice(prefix.length).split('.');
    return [name, z.optional(inner ? groupSchema(`${name}.`) : rangeSchema(SETTINGS[key]))] as const;
  });
  return z.strictObject(Object.fromEntries(fields));
}

/** A record from before a setting existed takes that setting's default. */
export const settingsSchema: z.ZodMiniType<Settings> = z.pipe(groupSchema(''), z.transform(withDefaults));

/** Every setting's value, as stores and links hold them. */
export const rulesSchema: z.ZodMiniType<Rules> = z.pipe(
  settingsSchema.check(z.refine((settings) => contradictionsOf(settings).length === 0)),
  z.transform((settings) => checkRules(settings)),
);
