import { posix } from 'node:path';

/**
 * The folders inside each folder, from the ground up. A folder may import only those listed before it, so no two
 * import each other.
 */
const LAYERS = {
  '.': ['content', 'lib', 'machines', 'app', 'scripts'],
  lib: [
    'engine',
    'storage',
    'coach',
    'language',
    'house',
    'scenarios',
    'learning',
    'play',
    'tournament',
    'backup',
    'authoring',
    'cli',
  ],
  'lib/engine': ['basics', 'tricks', 'scoring', 'game', 'round'],
  'lib/coach': ['playout', 'solver', 'models', 'bidding', 'sampling', 'reasons', 'thumb', 'advice', 'chart', 'bots'],
  'lib/house': ['settings', 'signs', 'examples', 'sheet', 'file', 'stores'],
  'lib/learning': ['glossary', 'puzzles', 'training', 'lessons'],
  'lib/play': ['analysis', 'referee', 'tafel', 'practice', 'review'],
  app: ['_platform', '_ui', '_game', '_shell', '_scenarios', '_house', '_learning', 'cards', '(root)', '[locale]'],
  'app/_platform': ['storage', 'browser', 'language', 'rules', 'pattern', 'worker', 'offline'],
  'app/_ui': ['controls', 'layout'],
  'app/_game': ['cards', 'table', 'signs', 'coach'],
  'app/_house': ['mode', 'sheet', 'sharing'],
};

/** Why the file may not import the path; null if it may. */
export function whyNot(file, imported) {
  const [route, part] = imported.split('/_parts/');
  if (part && !file.startsWith(`${route}/`)) return `Only ${route} may use its _parts.`;
  const [from, to] = [posix.dirname(file).split('/'), imported.split('/')];
  const depth = from.findIndex((folder, index) => folder !== to[index]);
  const parent = from.slice(0, depth).join('/') || '.';
  const order = depth < 0 ? undefined : LAYERS[parent];
  if (!order) return null;
  if (!order.includes(from[depth])) return `Give ${parent}/${from[depth]} its place in layers.mjs.`;
  return order.indexOf(to[depth]) > order.indexOf(from[depth]) ? `${from[depth]} lies below ${to[depth]}.` : null;
}

export const layersRule = {
  create(context) {
    const file = posix.relative(context.cwd, context.filename);
    function check({ source }) {
      const path = source?.value ?? '';
      if (!/^(@\/|\.)/.test(path)) return;
      const message = whyNot(file, path.startsWith('@/') ? path.slice(2) : posix.join(posix.dirname(file), path));
      if (message) context.report({ node: source, message });
    }
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
};
