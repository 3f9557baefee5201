import { defineConfig, globalIgnores } from 'eslint/config';
import next from 'eslint-config-next/core-web-vitals';
import typescript from 'eslint-config-next/typescript';

const forbidImports = (files, regex, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

const layer = (names) => `^(@/|(\\.\\./)+)(${names})(/|$)`;
const FRAMEWORKS = '^(react|react-dom|next|framer-motion|@xstate/react)(/|$)';

export default defineConfig([
  globalIgnores(['.next', 'out', 'dist', 'next-env.d.ts', 'test-results', 'playwright-report']),
  ...next,
  ...typescript,
  // A static export has no image server, and the cards are SVG.
  { rules: { '@next/next/no-img-element': 'off' } },
  {
    files: ['{app,lib,machines,scripts}/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  forbidImports(['machines/**'], `${layer('app')}|${FRAMEWORKS}`, 'Machines know neither the app nor React.'),
  forbidImports(
    ['lib/**'],
    `${layer('app|machines')}|${FRAMEWORKS}|^xstate`,
    'Imports point one way: app, machines, lib.',
  ),
  forbidImports(['lib/engine/**'], '^(?!\\./)', 'The engine uses nothing outside itself.'),
]);
