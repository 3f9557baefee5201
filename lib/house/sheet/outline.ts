import { WELI, gespanntFrom, isBlind, openingStake, possibleSchlaege, type Rules } from '@/lib/engine';
import type { SettingKey } from '@/lib/house/settings/with-setting';
import { line, type Line } from '@/lib/language';

export const TOPICS = ['deal', 'announce', 'ranking', 'tricks', 'bidding', 'gespannt', 'scoring', 'deuten'] as const;
export type Topic = (typeof TOPICS)[number];

/** A rule that is no setting of its own. It goes when a clause replaces a setting that it leans on. */
export interface Statement {
  line: Line;
  leansOn: readonly SettingKey[];
  /** The project's choice, where the sources are silent. */
  ours?: boolean;
}

const state = (said: Line, ...leansOn: SettingKey[]): Statement => ({ line: said, leansOn });

type Point = SettingKey | Statement;
type Points = (Point | false)[];

function announcePoints(rules: Rules): Points {
  const showsWeli = isBlind(rules) && rules.deck !== 32;
  const shownWeli = line('sheet.rule.shown-weli', { kritisch: rules.kritische.includes(WELI) });
  return [
    state(line('sheet.rule.announce')),
    'announce',
    isBlind(rules) ? state(line('sheet.rule.deduce'), 'announce') : state(line('sheet.rule.need-not-hold'), 'announce'),
    showsWeli && state(shownWeli, 'announce', 'deck', 'kritische', 'weliAsSchlag'),
    'weliAsSchlag',
    'streng',
    'schoenere',
    'schlagwechsel',
  ];
}

function rankingPoints(rules: Rules): Points {
  const hasKritische = rules.kritische.length > 0;
  const weliMayBeSchlag = possibleSchlaege(rules).includes('W');
  return [
    'kritische',
    hasKritische && state(line('sheet.rule.stays-kritisch'), 'kritische'),
    state(line('sheet.rule.rechte')),
    'guter',
    rules.guter && hasKritische && { ...state(line('sheet.rule.guter-kritisch'), 'guter', 'kritische'), ours: true },
    rules.guter && weliMayBeSchlag && state(line('sheet.rule.guter-weli'), 'guter', 'weliAsSchlag', 'deck'),
    state(line('sheet.rule.linke')),
    state(line('sheet.rule.trumpf')),
    'weli',
  ];
}

function trickPoints({ follow, kritische, guter }: Rules): Points {
  const tops = [kritische.length > 0 && '[kritische:nom]', guter && '[guter:nom]', '[rechte:nom]'].filter(
    (top) => top !== false,
  );
  const hasDuty = follow.when !== 'never';
  return [
    state(line('sheet.rule.tricks')),
    state(line('sheet.rule.free-play')),
    'follow.when',
    hasDuty && state(line('sheet.rule.following', { tops, count: tops.length }), 'follow.when'),
    'follow.who',
    'follow.mayKeep',
    'follow.linkeAllowed',
    hasDuty && state(line('sheet.rule.linke-stays'), 'follow.when', 'follow.linkeAllowed'),
    'follow.endsAfterKritisch',
    'follow.kritischRechte',
  ];
}

function gespanntPoints(rules: Rules): Points {
  const from = gespanntFrom(rules);
  const { value } = openingStake(rules, [from, from]);
  return [
    'gespannt.within',
    state(line('sheet.rule.gespannt-from', { from, target: rules.target }), 'target', 'gespannt.within'),
    'gespannt.mayCounter',
    'gespannt.effect',
    'gespannt.value',
    'gespannt.minLead',
    'gespannt.trailingMayBid',
    state(line('sheet.rule.both-no-bids'), 'gespannt.effect', 'gespannt.mayCounter'),
    state(line('sheet.rule.both-value', { value }), 'gespannt.effect', 'gespannt.value'),
  ];
}

const POINTS: Record<Topic, (rules: Rules) => Points> = {
  deal: () => [
    state(line('sheet.rule.table')),
    'deck',
    state(line('sheet.rule.ranks')),
    state(line('sheet.rule.deal')),
    'schlecken',
  ],
  announce: announcePoints,
  ranking: rankingPoints,
  tricks: trickPoints,
  bidding: () => [
    state(line('sheet.rule.raise')),
    state(line('sheet.rule.alternate')),
    'bidding.from',
    'bidding.who',
    'bidding.max',
    'bidding.lastTrickLimit',
  ],
  gespannt: gespanntPoints,
  scoring: () => [
    state(line('sheet.rule.write')),
    'maschine',
    'target',
    state(line('sheet.rule.evening')),
    'schneiderDouble',
  ],
  deuten: () => ['deuten'],
};

/** What a sheet has to say on a topic, in reading order. Every setting has its place in exactly one topic. */
export const pointsOf = (rules: Rules, topic: Topic): Point[] =>
  POINTS[topic](rules).filter((point) => point !== false);
