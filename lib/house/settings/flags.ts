import type { Rules } from '@/lib/engine';

/** A setting's path, whether it must match, and the values (as text) that it is matched against. */
type FlagTest = readonly [path: string, matches: boolean, ...values: string[]];

/**
 * The closed list of what `<If>` can ask about the reader's rules. The tests are data, because
 * the script that runs before the first paint applies them too.
 */
export const FLAG_TESTS = {
  kritische: ['kritische', false, ''],
  maxiBelliSpitz: ['kritische', true, 'HK,S7,E7'],
  maxiWeliSpitz: ['kritische', true, 'HK,S6,E7'],
  // Without this flag, prose may name Maxi, Belli and Spitz and count on the Weli not being kritisch.
  otherKritische: ['kritische', false, '', 'HK,S7,E7'],
  weli: ['deck', false, '32'],
  sixes: ['deck', true, '36'],
  weliTrumpf: ['weli', true, 'trumpf'],
  weliAsSchlag: ['weliAsSchlag', true, 'true'],
  guter: ['guter', true, 'true'],
  blind: ['announce', false, 'open'],
  ladinisch: ['announce', true, 'ladinisch'],
  follow: ['follow.when', false, 'never'],
  followTrumpf: ['follow.when', true, 'trumpf-led'],
  followFirstTrick: ['follow.when', true, 'rechte-first-trick'],
  followAnnouncers: ['follow.who', true, 'announcers'],
  mayKeep: ['follow.mayKeep', false, ''],
  linkeAllowed: ['follow.linkeAllowed', true, 'true'],
  endsAfterKritisch: ['follow.endsAfterKritisch', true, 'true'],
  bidAtOnce: ['bidding.from', true, 'announcement'],
  bidAfterTrick: ['bidding.from', true, 'first-trick'],
  bidOnTurn: ['bidding.who', true, 'on-turn'],
  bidLimit: ['bidding.max', false, 'none'],
  bidUntilEnough: ['bidding.max', true, 'needed'],
  lastTrickLimit: ['bidding.lastTrickLimit', true, 'true'],
  gespanntEffect: ['gespannt.effect', false, 'none'],
  gespanntFixed: ['gespannt.effect', true, 'fixed'],
  holdOrGo: ['gespannt.effect', true, 'hold-or-go'],
  minLead: ['gespannt.minLead', false, '0', '1'],
  trailingMayBid: ['gespannt.trailingMayBid', true, 'true'],
  mayCounter: ['gespannt.mayCounter', true, 'true'],
  deuten: ['deuten', true, 'allowed'],
  oneLook: ['deuten', true, 'one-look'],
  schoenere: ['schoenere', true, 'true'],
  schlagwechsel: ['schlagwechsel', true, 'true'],
  schlecken: ['schlecken', true, 'true'],
  maschine: ['maschine', true, 'true'],
  streng: ['streng', true, 'true'],
  schneiderDouble: ['schneiderDouble', true, 'true'],
  noCounter: ['bidding.max', true, '3'],
  kritischRechte: ['follow.kritischRechte', true, 'true'],
} as const satisfies Record<string, FlagTest>;

export type Flag = keyof typeof FLAG_TESTS;
export const FLAGS = Object.keys(FLAG_TESTS) as Flag[];

export const isFlag = (name: string): name is Flag => Object.hasOwn(FLAG_TESTS, name);

const settingAt = (rules: Rules, path: string): unknown =>
  path.split('.').reduce<unknown>((value, key) => (value as Record<string, unknown>)[key], rules);

export const flagsOf = (rules: Rules): Flag[] =>
  FLAGS.filter((flag) => {
    const [path, matches, ...values]: FlagTest = FLAG_TESTS[flag];
    return values.includes(String(settingAt(rules, path))) === matches;
  });

/** What an `<If>` asks: all of `all` hold, and none of `none`. */
export interface Condition {
  all: readonly string[];
  none: readonly string[];
}

export function conditionOf({ not, ...wanted }: { not?: string }): Condition {
  return { all: Object.keys(wanted), none: not?.split(' ') ?? [] };
}

export function holds({ all, none }: Condition, rules: Rules): boolean {
  const flags: string[] = flagsOf(rules);
  return all.every((flag) => flags.includes(flag)) && !none.some((flag) => flags.includes(flag));
}
