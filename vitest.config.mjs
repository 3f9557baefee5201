import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: ['tests/unit/setup.ts'],
    // Node loads all but the test files itself. Vitest makes each import a getter, which slows the coach fivefold.
    execArgv: ['--import', 'tsx'],
    server: { deps: { external: [/(?<!\.test)\.ts$/] } },
    // No test mocks a module, so a worker loads the source once for all its files.
    isolate: false,
    maxWorkers: '100%',
    // The limit only ends a hung test; speed is measured by the benchmarks.
    testTimeout: 300_000,
  },
});
