import { WELI, gespanntFrom, isBlind, openingStake, possibleSchlaege, type Rules, type SettingKey } from '@/lib/engine';
import { applies } from '@/lib/house/settings/applies';
import { hasDuty, hasKritische } from '@/lib/house/settings/conditions';
import { TOPICS, type Topic } from '@/lib/house/settings/definition';
import { DEFINITIONS } from '@/lib/house/settings/definitions';
import { line, type Line } from '@/lib/language';

/** A rule that is no setting of its own. It goes when a clause replaces a setting that it leans on. */
export interface Statement {
  line: Line;
  leansOn: readonly SettingKey[];
  /** The project's choice, where the sources are silent. */
  ours?: boolean;
}

const state = (said: Line, ...leansOn: SettingKey[]): Statement => ({ line: said, leansOn });

const OPENINGS: Record<Topic, Line[]> = {
  deal: [line('sheet.rule.table')],
  announce: [line('sheet.rule.announce')],
  ranking: [],
  tricks: [line('sheet.rule.tricks'), line('sheet.rule.free-play')],
  bidding: [line('sheet.rule.raise'), line('sheet.rule.alternate')],
  gespannt: [],
  scoring: [line('sheet.rule.write')],
  deuten: [],
};

/** What the sheet says after a setting's own sentence. */
const SEQUELS: Partial<Record<SettingKey, (rules: Rules) => (Statement | false)[]>> = {
  deck: () => [state(line('sheet.rule.ranks')), state(line('sheet.rule.deal'))],
  stockLook: ({ stockLook }) => [
    (stockLook === 'announcers' || stockLook === 'open') && {
      ...state(line(`sheet.rule.stock-${stockLook}`), 'stockLook'),
      ours: true,
    },
  ],
  schoenere: ({ schoenere }) => [
    schoenere === 'all' && { ...state(line('sheet.rule.fresh-deal'), 'schoenere'), ours: true },
  ],
  announce(rules) {
    const shownWeli = line('sheet.rule.shown-weli', { kritisch: rules.kritische.includes(WELI) });
    return [
      state(line(isBlind(rules) ? 'sheet.rule.deduce' : 'sheet.rule.need-not-hold'), 'announce'),
      isBlind(rules) && rules.deck !== 32 && state(shownWeli, 'announce', 'deck', 'kritische', 'weliAsSchlag'),
    ];
  },
  kritische: (rules) => [
    hasKritische(rules) && state(line('sheet.rule.stays-kritisch'), 'kritische'),
    state(line('sheet.rule.rechte')),
  ],
  guter(rules) {
    const ifKritisch = { ...state(line('sheet.rule.guter-kritisch'), 'guter', 'kritische'), ours: true };
    const ifWeli = state(line('sheet.rule.guter-weli'), 'guter', 'weliAsSchlag', 'deck');
    return [
      rules.guter && hasKritische(rules) && ifKritisch,
      rules.guter && possibleSchlaege(rules).includes('W') && ifWeli,
      state(line('sheet.rule.linke')),
      state(line('sheet.rule.trumpf')),
    ];
  },
  'follow.when'(rules) {
    const above = [hasKritische(rules) && '[kritische:nom]', rules.guter && '[guter:nom]'];
    const tops = [...above.filter((top) => top !== false), '[rechte:nom]'];
    return [hasDuty(rules) && state(line('sheet.rule.following', { tops, count: tops.length }), 'follow.when')];
  },
  'follow.linkeAllowed': (rules) => [
    hasDuty(rules) && state(line('sheet.rule.linke-stays'), 'follow.when', 'follow.linkeAllowed'),
  ],
  'bidding.answers': ({ bidding, gespannt }) => [
    bidding.answers === 'announcer' &&
      gespannt.effect === 'hold-or-go' && {
        ...state(line('sheet.rule.answers-gespannt'), 'bidding.answers', 'gespannt.effect'),
        ours: true,
      },
  ],
  'bidding.jumpToFour': (rules) => [
    rules.bidding.jumpToFour !== 'none' &&
      rules.bidding.who === 'on-turn' &&
      applies(rules, 'bidding.jumpToFour') && {
        ...state(line('sheet.rule.jump-on-turn'), 'bidding.jumpToFour', 'bidding.who'),
        ours: true,
      },
  ],
  'gespannt.within'(rules) {
    const said = line('sheet.rule.gespannt-from', { from: gespanntFrom(rules), target: rules.target });
    return [state(said, 'target', 'gespannt.within')];
  },
  'gespannt.trailingMayBid'(rules) {
    const { value } = openingStake(rules, [gespanntFrom(rules), gespanntFrom(rules)]);
    return [
      state(line('sheet.rule.both-no-bids'), 'gespannt.effect', 'gespannt.mayCounter'),
      state(line('sheet.rule.both-value', { value }), 'gespannt.effect', 'gespannt.value'),
    ];
  },
  target: () => [state(line('sheet.rule.evening'))],
};

const keysOn = (topic: Topic): SettingKey[] =>
  (Object.keys(DEFINITIONS) as SettingKey[]).filter((key) => DEFINITIONS[key].sheet === topic);

export const IN_SHEET_ORDER = TOPICS.flatMap(keysOn);

/** What a sheet has to say on a topic, in reading order. */
export function pointsOf(rules: Rules, topic: Topic): (SettingKey | Statement)[] {
  const points = keysOn(topic).flatMap((key) => [key, ...(SEQUELS[key]?.(rules) ?? [])]);
  return [...OPENINGS[topic].map((said) => state(said)), ...points.filter((point) => point !== false)];
}
