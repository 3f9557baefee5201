import * as z from 'zod/mini';
import { SETTING_KEYS, seededRandom, shuffled, type Rules, type SettingKey } from '@/lib/engine';
import { namesOf, type Speech } from '@/lib/house/names';
import { presetOf } from '@/lib/house/settings/presets';
import { ruleSetSchema } from '@/lib/house/rule-set';
import { restsOn } from '@/lib/scenarios/rests-on';
import type { Versioned } from '@/lib/storage/store';
import { loadBank } from './bank';
import type { PuzzleRequest } from './draft';
import { themesFor } from './offered';
import { areaOf, isOneQuestion, type Area, type Puzzle } from './puzzle';
import { themesTaught } from './taught';

const MIXES = ['mixed', 'rules', 'bidding'] as const;
export type Mix = (typeof MIXES)[number];

/** What fits on one page. */
export const QUIZ_SIZE = 8;

/** With the rules, all that a sheet depends on. */
export interface Quiz {
  mix: Mix;
  seed: string;
  /** The settings that the table's clauses replace. */
  replaced?: SettingKey[];
}

const sheetSchema = z.extend(
  z.pick(ruleSetSchema, { name: true, base: true, rules: true, names: true, pattern: true }),
  {
    mix: z.enum(MIXES),
    seed: z.string().check(z.regex(/^[a-z0-9]{1,24}$/)),
    replaced: z.optional(z.array(z.enum(SETTING_KEYS))),
  },
);

/** A quiz with the rules and the words of the table that it was made for. */
export type QuizSheet = z.infer<typeof sheetSchema>;

export const QUIZ_LINK: Versioned<QuizSheet> = { version: 1, schema: sheetSchema };

export const sheetFor = (
  { name, base, rules, names, dialect, pattern }: Omit<QuizSheet, keyof Quiz> & Speech,
  { mix, seed, replaced }: Quiz,
): QuizSheet => ({
  mix,
  seed,
  name,
  base,
  rules,
  names: namesOf({ base, dialect, names }),
  ...(pattern && { pattern }),
  ...(replaced?.length && { replaced }),
});

/** The code printed on a sheet. As an address it gives that sheet under the reader's rules. */
export const formatQuiz = ({ mix, seed }: Quiz): string => `${mix}-${seed}`;

export function parseQuiz(text: string): Quiz | null {
  const [, written, seed] = /^([a-z]+)-([a-z0-9]{1,24})$/.exec(text) ?? [];
  const mix = MIXES.find((each) => each === written);
  return mix ? { mix, seed } : null;
}

/** Each sums to `QUIZ_SIZE`. */
const SHARES: Record<Mix, Partial<Record<Area, number>>> = {
  mixed: { rules: 4, play: 1, bidding: 3 },
  rules: { rules: QUIZ_SIZE },
  bidding: { bidding: QUIZ_SIZE },
};
const SPARE_SEARCHES = 4;

const hasBidding = (rules: Rules): boolean => themesFor(rules).some((theme) => areaOf(theme) === 'bidding');

export const mixesFor = (rules: Rules): Mix[] => MIXES.filter((mix) => mix !== 'bidding' || hasBidding(rules));

/** Where there is nothing to ask about bidding, the rules take its place. */
function sharesOf(rules: Rules, mix: Mix): Partial<Record<Area, number>> {
  const { play = 0 } = SHARES[mix];
  return hasBidding(rules) ? SHARES[mix] : { rules: QUIZ_SIZE - play, play };
}

export type FindPuzzle = (request: PuzzleRequest) => Promise<Puzzle | null>;

/** A preset's verified puzzles in the seed's order. Going on without them would give another sheet. */
async function bankFor(rules: Rules, seed: string): Promise<Puzzle[]> {
  const preset = presetOf(rules);
  const bank = preset ? await loadBank(preset) : [];
  return shuffled(
    bank.filter(({ theme }) => isOneQuestion(theme)),
    seededRandom(seed),
  );
}

/** Different puzzles, with no theme twice before each has had its turn. Fewer if the searches keep failing. */
export async function* quizPuzzles(
  rules: Rules,
  { mix, seed, replaced }: Quiz,
  find: FindPuzzle,
): AsyncGenerator<Puzzle> {
  const offered = shuffled(themesTaught(rules, replaced).filter(isOneQuestion), seededRandom(seed));
  const bank = await bankFor(rules, seed);
  const ids = new Set<string>();
  for (const [area, share] of Object.entries(sharesOf(rules, mix))) {
    const themes = offered.filter((theme) => areaOf(theme) === area);
    const full = ids.size + share;
    for (let turn = 0; ids.size < full && turn < share + SPARE_SEARCHES; turn++) {
      const theme = themes[turn % themes.length];
      const banked = bank.find((each) => each.theme === theme && !ids.has(each.id) && !restsOn(each.task, replaced));
      const puzzle = banked ?? (await find({ rules, replaced, theme, seed: `quiz ${seed} ${turn}` }));
      if (!puzzle || ids.has(puzzle.id)) continue;
      ids.add(puzzle.id);
      yield puzzle;
    }
  }
}
