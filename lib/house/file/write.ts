import type { RuleSet } from '../rule-set';
import { SETTING_KEYS, settingOf } from '../settings/with-setting';
import { evenedOut } from './decode';
import { FILE_FORMAT } from './resolve';
import { sealOf } from './seal';

export type FileFormat = 'yaml' | 'json';

const MOST_NAME_LETTERS = 50;
/** Under these keys stands the club's own text, which is always quoted. */
const OWN_TEXT = ['name', 'date', 'offence', 'usual', 'signals', 'names', 'clauses'];

/** A rule set under the file's keys. Default penalties are left out. */
export function houseObjectOf({
  name,
  base,
  date,
  rules,
  penalties,
  signals,
  names,
  clauses,
}: RuleSet): Record<string, unknown> {
  return {
    format: FILE_FORMAT,
    name,
    base,
    ...(date && { date }),
    ...rules,
    ...(penalties && { penalties }),
    signals,
    names,
    clauses: clauses.map(({ text, replaces }) => (replaces ? { text, replaces } : text)),
  };
}

const escaped = (text: string): string =>
  text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Escapes what the reader would even out, such as a non-breaking space that the club put there on purpose. */
function protect(json: string): string {
  const visible = json.replace(/[^\n -~]/gu, (char) =>
    evenedOut(char) === char && !/\p{Cc}/u.test(char) ? char : escaped(char),
  );
  return evenedOut(visible) === visible ? visible : visible.replace(/[^\n -~]/g, escaped);
}

const isMap = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && !Array.isArray(value);

/** Written here and not by the YAML library, which cannot be told what to escape. */
function yamlRows(value: Record<string, unknown>, quoted = false): string[] {
  return Object.entries(value).flatMap(([key, inner]) => {
    const quote = quoted || OWN_TEXT.includes(key);
    const scalar = (item: unknown): string => (quote ? JSON.stringify(item) : String(item));
    if (isMap(inner)) {
      const rows = yamlRows(inner, quote);
      return rows.length > 0 ? [`${key}:`, ...rows.map((row) => `  ${row}`)] : [`${key}: {}`];
    }
    if (!Array.isArray(inner)) return `${key}: ${scalar(inner)}`;
    if (inner.length === 0 || (!quote && !inner.some(isMap))) return `${key}: [${inner.join(', ')}]`;
    const rowsOf = (item: unknown): string[] => (isMap(item) ? yamlRows(item, quote) : [scalar(item)]);
    return [`${key}:`, ...inner.flatMap((item) => rowsOf(item).map((row, index) => (index ? '    ' : '  - ') + row))];
  });
}

export function writeHouseFile(set: RuleSet, format: FileFormat): string {
  const file = houseObjectOf(set);
  const taken = SETTING_KEYS.filter((key) => !set.decided.includes(key)).map((key) => [key, settingOf(set.rules, key)]);
  const seal = set.date && { seal: sealOf(set) };
  const record = { inherited: { base: set.base, ...Object.fromEntries(taken), ...seal } };
  if (format === 'json') return `${protect(JSON.stringify({ ...file, ...record }, null, 2))}\n`;
  const note = [
    '',
    '# Ab hier nichts ändern: Das stammt aus der Vorlage. Was oben davon abweicht, gilt als eure Entscheidung.',
    '# Change nothing below: it came from the preset. Whatever differs above counts as your own decision.',
  ];
  return `${protect([...yamlRows(file), ...note, ...yamlRows(record)].join('\n'))}\n`;
}

/** Letters, digits and hyphens only, behind a prefix, so that no name makes a path or one of Windows' device names. */
export function fileNameOf({ name, base }: RuleSet, format: FileFormat): string {
  const spelled = name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[äöü]/g, (letter) => `${letter.normalize('NFD')[0]}e`)
    .replaceAll('ß', 'ss')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '');
  const slug = (spelled.match(/[a-z\d]+/g) ?? [base]).join('-').slice(0, MOST_NAME_LETTERS);
  return `watten-${slug.replace(/-$/, '')}.${format}`;
}
