import * as z from 'zod/mini';
import { worthOfPartie, type SettingRange, type Settings } from '@/lib/engine';
import { rangeSchema } from '@/lib/storage/rules-schema';
import { same } from '@/lib/storage/same';

export const TIE_BREAKS = ['wins', 'made', 'conceded', 'difference', 'ratio'] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

const YES_OR_NO = { oneOf: [true, false] } as const;
const BONUS = { least: 0, most: 100 } as const;
/** `points` is what the pair made in that Partie. */
const WORTH = { ...BONUS, oneOf: ['points'] } as const;

/** The values of each part of a Preiswatten's mode. docs/tournaments.md says what they mean. */
export const MODE_RANGES = {
  pairing: { oneOf: ['drawn', 'groups'] },
  rounds: { least: 1, most: 12 },
  groupSize: { least: 3, most: 16 },
  partien: { least: 1, most: 9 },
  overshoot: YES_OR_NO,
  win: WORTH,
  loss: WORTH,
  schneider: BONUS,
  zruckschneider: BONUS,
  tieBreaks: { listOf: TIE_BREAKS, most: TIE_BREAKS.length },
  lastResort: { oneOf: ['shared', 'playoff', 'lot'] },
  playoffTarget: { least: 2, most: 31, oneOf: ['full'] },
  byeWins: { least: 1, most: 9, oneOf: ['most', 'all'] },
  byePoints: { least: 0, most: 30 },
  finals: { oneOf: ['none', 'places', 'knockout'] },
  finalists: { oneOf: [2, 4, 8, 16, 32, 'winners'] },
  finalDraw: { oneOf: ['seeded', 'drawn'] },
  thirdPlace: YES_OR_NO,
  finalPartien: { oneOf: [1, 3, 5] },
} as const satisfies Record<string, SettingRange>;

type ValueIn<Range> = Range extends { listOf: readonly (infer Item)[] }
  ? readonly Item[]
  : | (Range extends { oneOf: readonly (infer Word)[] } ? Word : never)
    | (Range extends { least: number } ? number : never);

export type ModeKey = keyof typeof MODE_RANGES;
export type Mode = { [Key in ModeKey]: ValueIn<(typeof MODE_RANGES)[Key]> };
export const MODE_KEYS = Object.keys(MODE_RANGES) as ModeKey[];

export const modeSchema = z.object(
  Object.fromEntries(MODE_KEYS.map((key) => [key, rangeSchema(MODE_RANGES[key])])),
) as z.ZodMiniType as z.ZodMiniType<Mode>;

/** What a file's mode takes for each part that it leaves out. */
export const USUAL_MODE: Mode = {
  pairing: 'drawn',
  rounds: 3,
  groupSize: 8,
  partien: 3,
  overshoot: false,
  win: 1,
  loss: 0,
  schneider: 0,
  zruckschneider: 0,
  tieBreaks: ['made', 'conceded'],
  lastResort: 'shared',
  playoffTarget: 'full',
  byeWins: 'most',
  byePoints: 8,
  finals: 'none',
  finalists: 8,
  finalDraw: 'seeded',
  thirdPlace: true,
  finalPartien: 1,
};

export const READY_MODES = {
  wins: USUAL_MODE,
  points: { ...USUAL_MODE, rounds: 4, win: 'points', loss: 'points', schneider: 10, zruckschneider: 20, tieBreaks: [] },
  final: { ...USUAL_MODE, zruckschneider: 1, tieBreaks: ['made'], lastResort: 'playoff', finals: 'places' },
  knockout: {
    ...USUAL_MODE,
    rounds: 4,
    partien: 1,
    win: 25,
    loss: 'points',
    tieBreaks: ['conceded'],
    lastResort: 'lot',
    finals: 'knockout',
    finalDraw: 'drawn',
  },
  groups: {
    ...USUAL_MODE,
    pairing: 'groups',
    partien: 1,
    tieBreaks: ['difference'],
    lastResort: 'playoff',
    finals: 'knockout',
  },
} satisfies Record<string, Mode>;

export type ReadyMode = keyof typeof READY_MODES;
export const READY_MODE_IDS = Object.keys(READY_MODES) as ReadyMode[];

export const readyModeOf = (mode: Mode): ReadyMode | undefined =>
  READY_MODE_IDS.find((id) => same(READY_MODES[id], mode));

/** Whether the score is simply the Partien won. A bonus then counts as further wins. */
export const countsWins = ({ win, loss }: Mode): boolean => win === 1 && loss === 0;

export const FEATS = ['schneider', 'zruckschneider'] as const;
export type Feat = (typeof FEATS)[number];

/** How many Partien the club's rules make of such a win. */
export const weightOf = (rules: Settings, feat: Feat): number =>
  worthOfPartie(rules, { schneider: feat === 'schneider', zruckschneider: feat === 'zruckschneider' });

/** Without groups there are no group winners, and the usual number goes on. */
export const finalistsOf = ({ finalists, pairing }: Mode): Mode['finalists'] =>
  finalists === 'winners' && pairing !== 'groups' ? USUAL_MODE.finalists : finalists;

/** A bye counts as `wins` Partien won and the rest lost, each of them `target` to `points`. */
export function byeOf({ byeWins, byePoints, partien }: Mode, target: number): { wins: number; points: number } {
  const wins = byeWins === 'most' ? Math.floor(partien / 2) + 1 : byeWins === 'all' ? partien : byeWins;
  return { wins: Math.min(wins, partien), points: Math.min(byePoints, target - 1) };
}
