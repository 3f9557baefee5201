import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError, Option } from 'commander';
import { loadTablesFor } from '@/lib/coach';
import { GAME_PLAYERS, seated, type GamePlayers } from '@/lib/engine';
import { MAX_FILE_BYTES } from '@/lib/house/file';
import { DEFAULT_PRESET, PRESET_IDS } from '@/lib/house/settings/presets';
import manifest from '@/package.json';
import { ask } from './ask';
import { check, userSpeaker } from './check';
import { CliError, describeError } from './cli-error';
import { MAX_LINE_LENGTH, MAX_LIST_LENGTH } from './limits';
import { ASKABLE_THEMES, puzzleLines, type PuzzlesOptions } from './puzzles';
import { rulesOfOption } from './rules-option';
import { scopeOf, serve } from './serve';

// This file runs from lib/cli in a checkout and from dist in a package.
function packageRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json'))) return folder;
  if (folder !== dirname(folder)) return packageRoot(dirname(folder));
  throw new CliError('not-built', 'This copy of the command has no site beside it. Run the one in the package.');
}

function portOf(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

function countOf(text: string): number {
  if (!/^[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 999999.');
  return Number(text);
}

const program = new Command('watten').description(manifest.description).version(manifest.version);

program
  .command('serve')
  .description('serve the built site (the default command)')
  .option('--port <number>', 'the port; 0 takes a free one', portOf, 3000)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .action(async ({ host, port }: { host: string; port: number }) => {
    const folder = join(packageRoot(dirname(fileURLToPath(import.meta.url))), 'out');
    const server = await serve({ folder, host, port });
    console.log(
      `Watten is at http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}${scopeOf(folder)}`,
    );
  });

program
  .command('check')
  .description('read a house-rule file and print every setting, resolved, as one JSON object')
  .argument('<file>', `a house-rule file in YAML or JSON, of at most ${MAX_FILE_BYTES / 1024} kB`)
  .addHelpText(
    'after',
    '\nFaults are named with line, key and cause; in German if LANG or LC_ALL says so.\nClauses that the coach and the table cannot play by are noted on standard error.',
  )
  .action((file: string) => console.log(check(file, userSpeaker(), (note) => console.error(`watten: note: ${note}`))));

program
  .command('ask')
  .description('read one JSON question a line and write one JSON reply a line')
  .addHelpText(
    'after',
    `
Questions: ranking, trick, legal, stake, solve, odds, advice, deduce
Limits: ${MAX_LINE_LENGTH} characters a line, ${MAX_LIST_LENGTH} entries in a list such as history, ${MAX_FILE_BYTES / 1024} kB of rules.
  A line past a limit gets an error line at once, and the next line is read as usual.
Example:
  echo '{"ask":"trick","schlag":"O","trumpf":"L","cards":["LA","HO"]}' | watten ask`,
  )
  .action(() => ask(process.stdin, process.stdout));

program
  .command('puzzles')
  .description('write one puzzle a line: {id, theme, difficulty, question, answer}')
  .option('--theme <theme>', 'one theme instead of a mix')
  .option('--count <number>', 'how many', countOf, 10)
  .option('--seed <text>', 'the same seed gives the same puzzles', '0')
  .option('--rules <preset or file>', 'a preset, or a house-rule file in YAML or JSON', DEFAULT_PRESET)
  .addOption(new Option('--players <number>', 'how many play').choices(GAME_PLAYERS.map(String)).default('4'))
  .addHelpText('after', `\nThemes: ${ASKABLE_THEMES.join(', ')}\nPresets: ${PRESET_IDS.join(', ')}`)
  .action(
    async ({ rules, players, ...options }: Omit<PuzzlesOptions, 'rules'> & { rules: string; players: string }) => {
      const { rules: own, replaced } = rulesOfOption(rules);
      const table = seated(own, Number(players) as GamePlayers);
      await loadTablesFor(table);
      for (const line of puzzleLines({ ...options, rules: table, replaced })) {
        // Waiting for each line lets a closed pipe end the search.
        await new Promise((written) => process.stdout.write(`${JSON.stringify(line)}\n`, written));
      }
    },
  );

// A reader such as `head` may stop early; that is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

// Not commander's default command, which would report a mistyped command as a stray argument of `serve`.
const args = process.argv.slice(2);
const servesByDefault = args.length === 0 || /^--(port|host)/.test(args[0]);

program.parseAsync(servesByDefault ? ['serve', ...args] : args, { from: 'user' }).catch((error: unknown) => {
  console.error(`watten: ${describeError(error).message}`);
  process.exitCode = 1;
});
