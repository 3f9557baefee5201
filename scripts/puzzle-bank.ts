import { writeFileSync } from 'node:fs';
import { PRESETS, PRESET_IDS, isPresetId, type PresetId } from '@/lib/house/settings/presets';
import { entryText, loadBank } from '@/lib/learning/puzzles/bank';
import { withEnoughExceptions } from '@/lib/learning/puzzles/bank-exceptions';
import { bankCount, bankThemes, faultOf, makeBank } from '@/lib/learning/puzzles/bank-making';

function make(preset: PresetId): void {
  const lines = withEnoughExceptions(makeBank(preset)).map(entryText);
  writeFileSync(new URL(`../content/puzzles/${preset}.json`, import.meta.url), `[\n${lines.join(',\n')}\n]\n`);
  console.log(`${preset}: made ${lines.length} puzzles`);
}

async function check(preset: PresetId): Promise<void> {
  const rules = PRESETS[preset];
  const bank = await loadBank(preset);
  const short = bankThemes(rules).filter(
    (theme) => bank.filter((puzzle) => puzzle.theme === theme).length < bankCount(theme),
  );
  const faults = [
    ...short.map((theme) => `too few puzzles of the theme "${theme}"`),
    ...bank.flatMap((puzzle, index) => {
      const fault = faultOf(puzzle, rules);
      return fault ? [`puzzle ${index + 1} (${puzzle.theme}): ${fault}`] : [];
    }),
  ];
  for (const fault of faults) console.error(`${preset}: ${fault}`);
  console.log(`${preset}: checked ${bank.length} puzzles, ${faults.length} faults`);
  if (faults.length > 0) process.exitCode = 1;
}

const [command, ...presets] = process.argv.slice(2);
if ((command !== 'make' && command !== 'check') || !presets.every(isPresetId)) {
  console.error(`Usage: npx tsx scripts/puzzle-bank.ts make|check [PRESET...]\nPresets: ${PRESET_IDS.join(', ')}`);
  process.exitCode = 1;
} else {
  for (const preset of presets.length > 0 ? presets : PRESET_IDS) await (command === 'make' ? make : check)(preset);
}
