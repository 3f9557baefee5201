import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  // The limit only ends a hung test; speed is measured by the benchmarks.
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 300_000 },
});
