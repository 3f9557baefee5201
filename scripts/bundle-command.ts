import { buildSync } from 'esbuild';

/** Writes `watten` as one file that needs no packages. */
export function bundleCommand(outfile: string): void {
  buildSync({
    entryPoints: ['lib/cli/main.ts'],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    // Some of the bundled packages are CommonJS and require Node's own modules.
    banner: {
      js: "#!/usr/bin/env node\nimport { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
    },
  });
}
