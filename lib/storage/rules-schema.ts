import * as z from 'zod/mini';
import {
  ALL_CARDS,
  SETTINGS,
  SETTING_KEYS,
  checkRules,
  contradictionsOf,
  isInRange,
  seated,
  withDefaults,
  type Rules,
  type SettingRange,
  type Settings,
} from '@/lib/engine';

export const cardSchema = z.enum(ALL_CARDS);

export const rangeSchema = <Value>(range: SettingRange): z.ZodMiniType<Value> =>
  z.custom<Value>((value) => isInRange(value, range));

/** The settings whose keys start with `prefix`, and their groups. Each may be missing. */
function groupSchema(prefix: string, more = {}): z.ZodMiniType<object> {
  const fields = SETTING_KEYS.filter((key) => key.startsWith(prefix)).map((key) => {
    const [name, inner] = key.slice(prefix.length).split('.');
    return [name, z.optional(inner ? groupSchema(`${name}.`) : rangeSchema(SETTINGS[key]))] as const;
  });
  return z.strictObject({ ...Object.fromEntries(fields), ...more });
}

/** A record from before a setting existed takes that setting's default. */
export const settingsSchema: z.ZodMiniType<Settings> = z.pipe(groupSchema(''), z.transform(withDefaults));

const checkedSchema = (more?: object): z.ZodMiniType<Rules> =>
  z.pipe(
    groupSchema('', more).check(z.refine((given) => contradictionsOf(withDefaults(given)).length === 0)),
    z.transform((given: object & Pick<Rules, 'players'>) => seated(checkRules(withDefaults(given)), given.players)),
  );

/** Every setting's value, as a club's rules hold them. */
export const houseRulesSchema = checkedSchema();

/** The same at a table, where two may have sat down. */
export const rulesSchema = checkedSchema({ players: z.optional(z.literal(2)) });
