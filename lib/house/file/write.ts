import CRC32 from 'crc-32';
import { Document, isPair, isScalar, visit } from 'yaml';
import { SETTING_KEYS, settingOf } from '@/lib/engine';
import { keepsStandardWords } from '../names';
import { wordsOf, type RuleSet } from '../rule-set';
import { slugOf } from '../text';
import { evenedOut } from './spelling';

export const FILE_FORMAT = 1;
type Syntax = 'yaml' | 'json';

/** Under these keys stands the club's own text, which is always quoted. */
const OWN_TEXT = ['name', 'date', 'offence', 'usual', 'signals', 'names', 'clauses'];

/** A rule set under the file's keys. Default penalties are left out. */
export function houseObjectOf({ name, base, date, rules, penalties, signals, names, ...set }: RuleSet): object {
  const head = { format: FILE_FORMAT, name, base, ...(date && { date }), ...(set.pattern && { pattern: set.pattern }) };
  const clauses = set.clauses.map(({ text, replaces }) => (replaces ? { text, replaces } : text));
  const dialect = keepsStandardWords({ ...set, base }) && { dialect: false };
  return {
    ...head,
    ...rules,
    ...(penalties && { penalties }),
    signals,
    names,
    ...dialect,
    clauses,
    ...(set.tournament && { tournament: set.tournament }),
  };
}

/** Ties an export's date to what the club had decided on that day, so that an edit by hand shows. */
export function sealOf(set: RuleSet): string {
  const values = set.decided.toSorted().map((key) => settingOf(set.rules, key));
  return `${set.date}/${(CRC32.str(wordsOf(set) + values.join(' ')) >>> 0).toString(16)}`;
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

function yamlOf(value: object): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(place, node, path) {
      const isOwn = path.some((step) => isPair(step) && OWN_TEXT.includes(String(step.key)));
      if (isOwn && place !== 'key') node.type = 'QUOTE_DOUBLE';
    },
    Seq: (_, node) => void (node.flow = node.items.every((item) => isScalar(item) && node !== document.get('clauses'))),
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: false });
}

export function writeHouseFile(set: RuleSet, format: Syntax): string {
  const file = houseObjectOf(set);
  const taken = SETTING_KEYS.filter((key) => !set.decided.includes(key)).map((key) => [key, settingOf(set.rules, key)]);
  const dialect = set.dialect && { dialect: true };
  const seal = set.date && { seal: sealOf(set) };
  const record = { inherited: { base: set.base, ...Object.fromEntries(taken), ...dialect, ...seal } };
  if (format === 'json') return `${protect(JSON.stringify({ ...file, ...record }, null, 2))}\n`;
  const note = [
    '# Ab hier nichts ändern: Das stammt aus der Vorlage. Was oben davon abweicht, gilt als eure Entscheidung.',
    '# Change nothing below: it came from the preset. Whatever differs above counts as your own decision.',
  ];
  return protect([yamlOf(file), ...note, yamlOf(record)].join('\n'));
}

/** Behind a prefix, so that no name makes one of Windows' device names. */
export const fileNameOf = ({ name, base }: RuleSet, format: Syntax): string =>
  `watten-${slugOf(name) || base}.${format}`;
