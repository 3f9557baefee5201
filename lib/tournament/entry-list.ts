import Papa from 'papaparse';
import { decodeText } from '@/lib/house/file/decode';
import { evenedOut, fold } from '@/lib/house/file/spelling';
import { identityOf, type Signup } from './entry';
import { refuse } from './refusal';
import { tidyName, type Tournament } from './tournament';

const MOST_MEGABYTES = 1;

/** What a list says, for the organiser to look over before it is entered. */
export interface EntryList {
  signups: Signup[];
  /** Titles, sums and notes. */
  skipped: string[];
  /** Entered before, or twice in the list. */
  known: string[];
}

interface SheetRow {
  line: number;
  cells: string[];
}

/** Each player is one column, or two for first name and surname. */
interface Columns {
  number?: number;
  players: number[][];
}

const filledIn = ({ cells }: SheetRow): string[] => cells.filter(Boolean);
const hasLetters = (text: string): boolean => /\p{L}/u.test(text);

/** Papa Parse's own guess is misled by a title row, so the delimiter is the one that parts the most rows. */
function rowsOf(text: string): SheetRow[] {
  const parted = ({ data }: Papa.ParseResult<string[]>): number => data.filter(({ length }) => length > 1).length;
  const { data, errors } = ['\t', ';', ',']
    .map((delimiter) => Papa.parse<string[]>(text, { delimiter, newline: '\n' }))
    .reduce((best, each) => (parted(each) > 2 * parted(best) ? each : best));
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed) refuse('list-quote', { line: (unclosed.row ?? 0) + 1 });
  return data.map((cells, at) => ({ line: at + 1, cells: cells.map(tidyName) })).filter((row) => filledIn(row).length);
}

const HEADINGS = {
  number: /^(start|lfd|team|paar|pair)?(nr|no|nummer|number)$/,
  part: /^(spieler(in)?|player|partner(in)?)?[12ab]?(vorname|nachname|familienname|zuname|firstname|lastname|surname)(spieler(in)?|player|partner(in)?)?[12ab]?$/,
  player: /^(name)?[12]?(spieler(in)?|mitspieler(in)?|teilnehmer(in)?|partner(in)?|player|namen?|names)(name)?[12ab]?$/,
  pair: /^(paar|paarung|team|mannschaft|pair)$/,
};

function columnsByHeading({ cells }: SheetRow): Columns | null {
  const headed = (kind: keyof typeof HEADINGS): number[] =>
    cells.flatMap((cell, at) => (HEADINGS[kind].test(cell === '#' ? 'nr' : fold(cell)) ? at : []));
  // Beside "Vorname", "Name" is the surname.
  const isSplit = headed('part').length > 0;
  const named = [...headed('part'), ...headed('player')].sort((a, b) => a - b);
  const byPlayer = named.toSorted((a, b) => Number(cells[a].includes('2')) - Number(cells[b].includes('2')));
  const players = isSplit ? [byPlayer.slice(0, 2), byPlayer.slice(2, 4)] : byPlayer.slice(0, 2).map((at) => [at]);
  const found = named.length > 0 ? players : headed('pair').map((at) => [at]);
  return found.length > 0 ? { number: headed('number').at(0), players: found } : null;
}

const START_NUMBER = /^'?(\d+)(?:\.|[.,]0+)?$/;

function columnsByContent(rows: SheetRow[]): Columns {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: Math.min(width, 50) }, (_, at) => at);
  const share = (at: number, fits: (cell: string) => boolean): number =>
    rows.filter(({ cells }) => fits(cells[at] ?? '')).length / rows.length;
  const number = columns.find((at) => share(at, (cell) => START_NUMBER.test(cell)) >= 0.5);
  const players = columns.filter((at) => at !== number && share(at, hasLetters) > 0).slice(0, 2);
  // Numbers behind the names are more likely fees or telephone numbers.
  return {
    number: number !== undefined && number < players[0] ? number : undefined,
    players: players.map((at) => [at]),
  };
}

const TITLE = /watten\b|turnier|liste\b|anmeldung|teilnehmer|tournament|entry list|entries|\d{4}|^sep=/i;
const SUM = /^(summe|gesamt|insgesamt|anzahl|total|sum|stand)(:| \d|$)/i;
const BETWEEN_PARTNERS = /\s*[/&+]\s*| (?:und|and|-|–) /;

function signupOf(row: SheetRow, columns: Columns): Signup | null {
  const cellAt = (at: number | undefined): string => row.cells[at ?? -1] ?? '';
  const given = columns.players
    .map((parts) => tidyName(parts.map(cellAt).join(' ')))
    .filter((name) => /[\p{L}\d]/u.test(name));
  if (given.length === 0 || SUM.test(filledIn(row)[0])) return null;
  const numberText = cellAt(columns.number);
  // In a list of one column, "3. Huber / Maier" carries its number.
  const [, leading, rest = given[0]] = (given.length === 1 && /^(\d+)[.)]? (.+)$/.exec(given[0])) || [];
  const names = given.length > 1 ? given : rest.split(BETWEEN_PARTNERS).filter(Boolean);
  if (names.length > 2) refuse('list-three-names', { line: row.line, text: rest.slice(0, 60) });
  const number = numberText
    ? (START_NUMBER.exec(numberText)?.[1] ?? refuse('list-number', { line: row.line, text: numberText.slice(0, 20) }))
    : leading;
  return { ...(number && { number: Number(number) }), names };
}

/** Text as it is pasted from a spreadsheet or saved by one. */
export function readEntryList({ pairs, singles }: Tournament, text: string): EntryList {
  if (text.length > MOST_MEGABYTES * 1024 * 1024) refuse('file-too-large', { most: MOST_MEGABYTES });
  const rows = rowsOf(evenedOut(text));
  const heading = rows.slice(0, 10).find(columnsByHeading);
  // The top row may have a date or a place beside its title.
  function isTitle(row: SheetRow): boolean {
    const [text, ...beside] = filledIn(row);
    return TITLE.test(text) && (beside.length === 0 || (row === rows[0] && hasLetters(text)));
  }
  const first = heading ? rows.indexOf(heading) + 1 : rows.findIndex((row) => !isTitle(row));
  const body = first < 0 ? [] : rows.slice(first);
  const columns = (heading && columnsByHeading(heading)) ?? columnsByContent(body);

  const textOf = (row: SheetRow): string => filledIn(row).join(' · ');
  const list: EntryList = { signups: [], skipped: rows.slice(0, heading ? first - 1 : first).map(textOf), known: [] };
  const entered = [...pairs.map(({ players }) => players), ...singles.map((name) => [name])];
  // A single player who has been drawn a partner since must not come back with the next import.
  const seen = new Set([...entered, ...entered.flat().map((name) => [name])].map(identityOf));
  for (const row of body) {
    const isHeadingAgain = heading && textOf(row) === textOf(heading);
    const signup = isHeadingAgain || isTitle(row) ? null : signupOf(row, columns);
    if (!signup) list.skipped.push(...(hasLetters(textOf(row)) ? [textOf(row)] : []));
    else if (seen.has(identityOf(signup.names))) list.known.push(signup.names.join(' / '));
    else list.signups.push(signup);
    if (signup) seen.add(identityOf(signup.names));
  }
  return list.signups.length + list.known.length > 0 ? list : refuse('list-empty');
}

export function textOfListFile(bytes: Uint8Array): string {
  if (bytes.length > MOST_MEGABYTES * 1024 * 1024) refuse('file-too-large', { most: MOST_MEGABYTES });
  return decodeText(bytes) ?? refuse('list-not-text');
}
