import { writeFileSync } from 'node:fs';
import { PRESETS, PRESET_IDS, isPresetId, type PresetId } from '@/lib/house/settings/presets';
import { entryText, loadBank } from '@/lib/learning/puzzles/bank';
import { countsForExceptions, withEnoughExceptions } from '@/lib/learning/puzzles/bank-exceptions';
import { bankCount, bankThemes, faultOf, makeTheme } from '@/lib/learning/puzzles/bank-making';
import { RECIPES } from '@/lib/learning/puzzles/coached/recipes';
import type { Theme } from '@/lib/learning/puzzles/puzzle';

const THEMES = Object.keys(RECIPES) as Theme[];

/** The puzzles of the other themes stay, unless the bank then lacks exceptions to the Faustregeln. */
async function make(preset: PresetId, themes: readonly Theme[]): Promise<void> {
  const old = await loadBank(preset);
  const made = bankThemes(PRESETS[preset]).flatMap((theme) =>
    themes.includes(theme) ? makeTheme(preset, theme) : old.filter((puzzle) => puzzle.theme === theme),
  );
  const bank = themes.some(countsForExceptions) ? withEnoughExceptions(made) : made;
  const text = `[\n${bank.map(entryText).join(',\n')}\n]\n`;
  writeFileSync(new URL(`../content/puzzles/${preset}.json`, import.meta.url), text);
  console.log(`${preset}: made ${bank.filter((puzzle) => !old.includes(puzzle)).length} of ${bank.length} puzzles`);
}

async function check(preset: PresetId, themes: readonly Theme[]): Promise<void> {
  const rules = PRESETS[preset];
  const bank = await loadBank(preset);
  const short = bankThemes(rules).filter(
    (theme) => themes.includes(theme) && bank.filter((puzzle) => puzzle.theme === theme).length < bankCount(theme),
  );
  const faults = [
    ...short.map((theme) => `too few puzzles of the theme "${theme}"`),
    ...bank.flatMap((puzzle, index) => {
      const fault = themes.includes(puzzle.theme) && faultOf(puzzle, rules);
      return fault ? [`puzzle ${index + 1} (${puzzle.theme}): ${fault}`] : [];
    }),
  ];
  for (const fault of faults) console.error(`${preset}: ${fault}`);
  console.log(
    `${preset}: checked ${bank.filter(({ theme }) => themes.includes(theme)).length} puzzles, ${faults.length} faults`,
  );
  if (faults.length > 0) process.exitCode = 1;
}

const [command, ...names] = process.argv.slice(2);
const namedOrAll = <Name extends string>(all: readonly Name[]): readonly Name[] =>
  all.some((name) => names.includes(name)) ? all.filter((name) => names.includes(name)) : all;
const unknown = names.find((name) => !isPresetId(name) && !Object.hasOwn(RECIPES, name));

if ((command !== 'make' && command !== 'check') || unknown !== undefined) {
  if (unknown !== undefined) console.error(`"${unknown}" is neither a preset nor a theme of the bank.`);
  console.error('Usage: npx tsx scripts/puzzle-bank.ts make|check [PRESET...] [THEME...]');
  console.error(`Presets: ${PRESET_IDS.join(', ')}\nThemes: ${THEMES.join(', ')}`);
  process.exitCode = 1;
} else {
  for (const preset of namedOrAll(PRESET_IDS)) await (command === 'make' ? make : check)(preset, namedOrAll(THEMES));
}
