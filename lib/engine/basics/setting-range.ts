type Single = string | number | boolean;
export type SettingValue = Single | readonly string[];

/** One of `oneOf` or a whole number from `least` to `most`; or, with `listOf`, a list of up to `most` of those. */
export interface SettingRange {
  oneOf?: readonly Single[];
  listOf?: readonly string[];
  least?: number;
  most?: number;
}

type Setting<Value, Range extends SettingRange> = Range & { default: Value };
type Choice<Value extends Single> = Setting<Value, { oneOf: readonly Value[] }>;
type Amounts<Word> = { least: number; most: number; oneOf?: readonly Word[] };

export const choice = <const Value extends Single>(oneOf: readonly Value[], usual: NoInfer<Value>): Choice<Value> => ({
  oneOf,
  default: usual,
});

export const yesOrNo = (usual: boolean): Choice<boolean> => choice([true, false], usual);

/** A whole number, or one of some words. */
export const amount = <const Word extends string = never>(
  range: Amounts<Word>,
  usual: number | NoInfer<Word>,
): Setting<number | NoInfer<Word>, Amounts<NoInfer<Word>>> => ({ ...range, default: usual });

export const list = <const Item extends string>(
  listOf: readonly Item[],
  usual: readonly NoInfer<Item>[],
  most = Infinity,
): Setting<readonly Item[], { listOf: readonly Item[]; most: number }> => ({ listOf, most, default: usual });

export function isInRange(value: unknown, { oneOf = [], listOf, least, most = Infinity }: SettingRange): boolean {
  if (listOf) return Array.isArray(value) && value.length <= most && value.every((item) => listOf.includes(item));
  if (typeof value !== 'number' || least === undefined) return oneOf.some((each) => each === value);
  return Number.isSafeInteger(value) && least <= value && value <= most;
}

/** Such as `none, needed, ≥ 3` or `≤ 4 × (HA, HK, …)`: no language, since the engine holds no text. */
export function formatRange({ oneOf = [], listOf, least, most = Infinity }: SettingRange): string {
  if (listOf) return `${most < Infinity ? `≤ ${most} × ` : ''}(${listOf.join(', ')})`;
  return [...oneOf, ...(least === undefined ? [] : [most < Infinity ? `${least}–${most}` : `≥ ${least}`])].join(', ');
}
