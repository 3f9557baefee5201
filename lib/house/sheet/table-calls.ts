import {
  afterHolding,
  applyCall,
  gespanntFrom,
  isBlind,
  openingStake,
  raisedValue,
  whyTeamMayNotRaise,
  type SettingKey,
} from '@/lib/engine';
import { isReplaced } from '@/lib/house/clauses';
import type { RuleSet } from '@/lib/house/rule-set';
import { applies } from '@/lib/house/settings/applies';
import { line, type Line } from '@/lib/language';
import { ladderOf } from './ladder';
import { settingRows, type SheetRow } from './rows';

/** Something that players say aloud, and what it does. */
export interface TableCall {
  says: Line;
  means: SheetRow[];
}

/** None where a clause has replaced a setting that its meaning leans on. */
const call = (set: RuleSet, says: Line, means: Line, ...leansOn: SettingKey[]): TableCall[] =>
  leansOn.some((key) => isReplaced(set, key)) ? [] : [{ says, means: [{ source: 'game', line: means }] }];

const custom = (set: RuleSet, key: 'schoenere' | 'schlagwechsel' | 'maschine'): TableCall[] =>
  set.rules[key] && applies(set.rules, key) ? [{ says: line(`crib.says.${key}`), means: settingRows(set, key) }] : [];

function announcing(set: RuleSet): TableCall[] {
  if (isBlind(set.rules)) return [];
  const { schlag, trumpf } = ladderOf(set);
  return [
    ...call(set, line('crib.says.announce', { word: schlag }), line('crib.means.schlag'), 'announce'),
    ...call(set, line('crib.says.announce', { word: trumpf }), line('crib.means.trumpf'), 'announce'),
  ];
}

function following(set: RuleSet): TableCall[] {
  const { follow, kritische } = set.rules;
  if (follow.when !== 'rechte-first-trick' || kritische.length === 0) return [];
  return call(set, line('crib.says.follow'), line('crib.means.follow'), 'follow.when', 'kritische');
}

/** The first game of a Partie, bid through by the engine. */
function bidding(set: RuleSet): TableCall[] {
  const opening = openingStake(set.rules, [0, 0]);
  const raised = applyCall(opening, 0, 'raise');
  const held = afterHolding(raised);
  const [value, counter] = [held.value, raisedValue(held)];
  return [
    ...call(set, line('crib.says.raise', { value }), line('crib.means.raise', { value, old: opening.value })),
    ...call(set, line('crib.says.ask'), line('crib.means.ask')),
    ...call(set, line('crib.says.hold'), line('crib.means.hold', { value })),
    ...call(set, line('crib.says.go'), line('crib.means.go', { old: raised.value })),
    ...(whyTeamMayNotRaise(held, 1)
      ? []
      : call(set, line('crib.says.raise', { value: counter }), line('crib.means.counter'), 'bidding.max')),
  ];
}

/** The calls that only some tables have, each with its sentence from the sheet. */
function rareCalls(set: RuleSet): TableCall[] {
  const { jumpToFour, lastTrickLimit } = set.rules.bidding;
  const jumps = jumpToFour !== 'none' && applies(set.rules, 'bidding.jumpToFour');
  return [
    ...(jumps ? [{ says: line('crib.says.jump'), means: settingRows(set, 'bidding.jumpToFour') }] : []),
    ...(lastTrickLimit === 'challenge'
      ? call(set, line('crib.says.challenge'), line('crib.means.challenge'), 'bidding.lastTrickLimit')
      : []),
  ];
}

/** What is said at this table, in the order of a game. */
export const tableCallsOf = (set: RuleSet): TableCall[] => [
  ...custom(set, 'schoenere'),
  ...custom(set, 'schlagwechsel'),
  ...announcing(set),
  ...custom(set, 'maschine'),
  ...following(set),
  ...bidding(set),
  ...rareCalls(set),
  ...call(
    set,
    line('crib.says.gespannt'),
    line('crib.means.gespannt', { from: gespanntFrom(set.rules) }),
    'target',
    'gespannt.within',
  ),
];
