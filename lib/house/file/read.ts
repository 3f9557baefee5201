import type { RuleSet } from '../rule-set';
import { decode } from './decode';
import { parse } from './parse';
import { Refused, problemAt, refuse, type FileProblem } from './problem';
import { resolve } from './resolve';
import { MAX_FILE_BYTES, treeOfObject } from './tree';

export type ReadHouse = { set: RuleSet } | { problems: FileProblem[] };

function outcomeOf(read: () => RuleSet): ReadHouse {
  try {
    return { set: read() };
  } catch (error) {
    return { problems: error instanceof Refused ? error.problems : [problemAt({}, 'unreadable')] };
  }
}

/** YAML or JSON, as people save it. Never throws. */
export const readHouseFile = (bytes: Uint8Array): ReadHouse =>
  outcomeOf(() => {
    if (bytes.length > MAX_FILE_BYTES) refuse({}, 'too-large');
    const tree = parse(decode(bytes));
    if (tree.kind === 'map' && tree.entries.length === 0) refuse({}, 'empty');
    return resolve(tree);
  });

/** The same for data that is parsed already. Its problems have keys but no lines. */
export const readHouseObject = (value: unknown): ReadHouse => outcomeOf(() => resolve(treeOfObject(value)));
