import { defineConfig, globalIgnores } from 'eslint/config';
import compat from 'eslint-plugin-compat';
import next from 'eslint-config-next/core-web-vitals';
import typescript from 'eslint-config-next/typescript';
import { layersRule } from './layers.mjs';

const forbidImports = (files, regex, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

const FRAMEWORKS = '^(react|react-dom|next|framer-motion|@xstate/react)(/|$)';

export default defineConfig([
  globalIgnores(['.next', 'out', 'dist', 'next-env.d.ts', 'test-results', 'playwright-report']),
  {
    // React's rules are the slowest, and only `app` may use React.
    files: ['app/**/*.{ts,tsx}'],
    extends: [next],
    // A static export has no image server, and the cards are SVG.
    rules: { '@next/next/no-img-element': 'off' },
  },
  ...typescript,
  {
    ignores: ['app/_platform/browser/surroundings.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        {
          object: 'Math',
          property: 'random',
          message: 'Use seededRandom, or in a page the random of surroundings.ts.',
        },
      ],
    },
  },
  {
    files: ['{app,lib,machines,scripts}/**/*.{ts,tsx}'],
    plugins: { project: { rules: { layers: layersRule } } },
    rules: {
      'project/layers': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  // Against `browserslist` in package.json. The language's own features are held to ES2023 by tsconfig.json.
  {
    files: ['{app,lib,machines}/**/*.{ts,tsx}'],
    ignores: ['lib/cli/**'],
    plugins: { compat },
    settings: { lintAllEsApis: true },
    rules: {
      'compat/compat': 'error',
      'no-restricted-syntax': [
        'error',
        {
          // The plugin sees neither attributes nor the methods of an element.
          selector:
            ':matches(JSXAttribute > JSXIdentifier, MemberExpression > Identifier.property)[name=/popover|^(command(For)?|closedby|canParse|checkVisibility|startViewTransition)$/i]',
          message: 'Safari 16.4 or Firefox 115 lacks this.',
        },
      ],
    },
  },
  forbidImports(['machines/**'], FRAMEWORKS, 'Machines know nothing of React.'),
  forbidImports(['lib/**'], `${FRAMEWORKS}|^xstate`, 'The library knows nothing of React or the machines.'),
  forbidImports(['lib/engine/**'], '^(?!\\.)', 'The engine uses nothing outside itself.'),
]);
