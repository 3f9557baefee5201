import { BASE_VALUE, JUMP_VALUE, MASCHINE, RAISE_STEP, WELI, isBlind, type SettingKey } from '@/lib/engine';
import {
  always,
  hasDuty,
  hasEffect,
  hasKritische,
  hasMinLead,
  hasNarrowValue,
  hasPlainWeli,
  hasSchlecken,
  keepableRoles,
  keptRoles,
  leastEffectValue,
  leavesRoomAbove,
  mayFaceRaise,
  needsLead,
} from './conditions';
import { is, isNot, type Definition } from './definition';

const DUTY = { sheet: 'tricks', applies: hasDuty, refines: 'follow.when' } as const;
const CUT = { sheet: 'deal', applies: hasSchlecken, refines: 'schlecken' } as const;
const EFFECT = { sheet: 'gespannt', applies: hasEffect, refines: 'gespannt.effect' } as const;

/** In the order of the sheet. */
export const DEFINITIONS: Record<SettingKey, Definition> = {
  deck: { editor: ['cards', 1], sheet: 'deal', applies: always, flags: { weli: isNot('32'), sixes: is('36') } },
  schlecken: {
    editor: ['cards', 7, 'rare'],
    sheet: 'deal',
    applies: hasKritische,
    idle: false,
    unsaid: (rules) => !rules.schlecken,
  },
  'cut.most': {
    ...CUT,
    editor: ['cards', 8, 'rare'],
    applies: (rules) => hasSchlecken(rules) && rules.kritische.length > 1,
    // A limit that the Kritische cannot exceed is none.
    amountsTo: ({ cut, kritische }, applies) => (applies && cut.most >= kritische.length ? 3 : undefined),
    idle: 3,
    flags: { cutSecond: isNot('1'), cutThird: is('3') },
  },
  'cut.optional': { ...CUT, editor: ['cards', 9, 'rare'], idle: false, unsaid: ({ cut }) => !cut.optional },
  'cut.shown': {
    ...CUT,
    editor: ['cards', 10, 'rare'],
    idle: 'cards',
    unsaid: ({ cut }) => cut.shown === 'cards',
    flags: { cutHidden: is('count') },
  },
  stockLook: {
    editor: ['announcing', 9, 'rare'],
    sheet: 'deal',
    applies: always,
    unsaid: ({ stockLook }) => stockLook === 'none',
    crib: ({ stockLook }) => stockLook !== 'none',
    flags: {
      stockLook: isNot('none'),
      stockCutter: is('cutter'),
      stockAnnouncers: is('announcers'),
      stockOpen: is('open'),
    },
  },

  announce: {
    editor: ['announcing', 1],
    sheet: 'announce',
    applies: always,
    crib: always,
    flags: { blind: isNot('open'), ladinisch: is('ladinisch') },
  },
  shownTogether: {
    editor: ['announcing', 4.5, 'rare'],
    sheet: 'announce',
    applies: ({ announce }) => announce === 'blind',
    idle: false,
    refines: 'announce',
    unsaid: (rules) => !rules.shownTogether,
    crib: (rules) => rules.shownTogether,
  },
  weliAsSchlag: {
    editor: ['cards', 5, 'rare'],
    sheet: 'announce',
    applies: (rules) => hasPlainWeli(rules) && !isBlind(rules),
    // A Weli that is shown for the Schlag is the Schlag.
    amountsTo: (rules) => (hasPlainWeli(rules) && isBlind(rules) ? true : undefined),
    idle: false,
  },
  streng: { editor: ['announcing', 5, 'rare'], sheet: 'announce', applies: always },
  schoenere: {
    editor: ['announcing', 2],
    sheet: 'announce',
    applies: always,
    unsaid: (rules) => !rules.schoenere,
    flags: { schoenereAll: is('all') },
  },
  schlagwechsel: {
    editor: ['announcing', 4, 'rare'],
    sheet: 'announce',
    applies: always,
    unsaid: (rules) => !rules.schlagwechsel,
  },

  kritische: {
    editor: ['cards', 2],
    sheet: 'ranking',
    applies: always,
    flags: {
      kritische: isNot(''),
      maxiBelliSpitz: is('HK,S7,E7'),
      maxiWeliSpitz: is('HK,S6,E7'),
      // Without this flag, prose may name Maxi, Belli and Spitz and count on the Weli not being kritisch.
      otherKritische: isNot('', 'HK,S7,E7'),
    },
  },
  guter: { editor: ['cards', 4], sheet: 'ranking', applies: always, unsaid: (rules) => !rules.guter },
  weli: { editor: ['cards', 3], sheet: 'ranking', applies: hasPlainWeli, flags: { weliTrumpf: is('trumpf') } },

  'follow.when': {
    editor: ['following', 1],
    sheet: 'tricks',
    applies: always,
    crib: always,
    flags: { follow: isNot('never'), followTrumpf: is('trumpf-led'), followFirstTrick: is('rechte-first-trick') },
  },
  'follow.guterCalls': {
    ...DUTY,
    editor: ['following', 7, 'rare'],
    applies: ({ guter, follow }) => guter && follow.when === 'trumpf-led',
    idle: true,
    unsaid: ({ follow }) => follow.guterCalls,
    crib: ({ follow }) => !follow.guterCalls,
  },
  'follow.who': { ...DUTY, editor: ['following', 2], crib: always, flags: { followAnnouncers: is('announcers') } },
  'follow.mayKeep': {
    ...DUTY,
    editor: ['following', 3, 'rare'],
    applies: (rules) => hasDuty(rules) && keepableRoles(rules).length > 0,
    amountsTo: (rules, applies) => (applies ? keptRoles(rules) : undefined),
    ours: always,
    crib: (rules) => keptRoles(rules).length > 0,
    flags: { mayKeep: isNot('') },
  },
  'follow.linkeAllowed': {
    ...DUTY,
    editor: ['following', 4, 'rare'],
    // No Linke beats a led Rechte.
    amountsTo: ({ follow }, applies) =>
      applies && follow.linkeAllowed === 'if-winning' && follow.when !== 'trumpf-led' ? false : undefined,
    crib: ({ follow }) => follow.linkeAllowed !== false,
    flags: { linkeIfWinning: is('if-winning') },
  },
  'follow.endsAfterKritisch': {
    ...DUTY,
    editor: ['following', 5, 'rare'],
    applies: (rules) => hasDuty(rules) && hasKritische(rules),
    crib: ({ follow }) => follow.endsAfterKritisch,
  },
  'follow.kritischRechte': {
    ...DUTY,
    editor: ['following', 6, 'rare'],
    // With 33 cards the Weli has no rank of its own to be the Schlag of.
    applies: (rules) => hasDuty(rules) && rules.kritische.some((card) => card !== WELI || rules.deck === 36),
    idle: false,
    ours: always,
  },

  'bidding.from': {
    editor: ['points', 9, 'rare'],
    sheet: 'bidding',
    applies: always,
    crib: ({ bidding }) => bidding.from !== 'announcement',
    flags: { bidAtOnce: is('announcement'), bidAfterTrick: is('first-trick') },
  },
  'bidding.who': {
    editor: ['points', 10, 'rare'],
    sheet: 'bidding',
    applies: always,
    crib: ({ bidding }) => bidding.who !== 'anyone',
    flags: { bidOnTurn: is('on-turn') },
  },
  'bidding.max': {
    editor: ['points', 5],
    sheet: 'bidding',
    applies: always,
    crib: ({ bidding }) => bidding.max !== 'none',
    flags: { bidLimit: isNot('none'), bidUntilEnough: is('needed'), noCounter: is('3') },
  },
  'bidding.jumpToFour': {
    editor: ['points', 10.3, 'rare'],
    sheet: 'bidding',
    applies: (rules) => rules.bidding.from === 'announcement' && leavesRoomAbove(rules, JUMP_VALUE - RAISE_STEP),
    idle: 'none',
    unsaid: ({ bidding }) => bidding.jumpToFour === 'none',
    flags: { jump: isNot('none') },
  },
  'bidding.answers': {
    editor: ['points', 10.6, 'rare'],
    sheet: 'bidding',
    applies: always,
    unsaid: ({ bidding }) => bidding.answers === 'either',
    crib: ({ bidding }) => bidding.answers !== 'either',
    flags: { announcerAnswers: is('announcer') },
  },
  'bidding.lastTrickLimit': {
    editor: ['points', 11, 'rare'],
    sheet: 'bidding',
    applies: always,
    unsaid: ({ bidding }) => !bidding.lastTrickLimit,
    crib: ({ bidding }) => bidding.lastTrickLimit !== false,
    flags: { strictLimit: is('strict'), challenge: is('challenge') },
  },
  'bidding.limitEveryRaise': {
    editor: ['points', 11.5, 'rare'],
    sheet: 'bidding',
    applies: (rules) => rules.bidding.lastTrickLimit !== false && leavesRoomAbove(rules, BASE_VALUE + RAISE_STEP),
    idle: false,
    refines: 'bidding.lastTrickLimit',
    unsaid: ({ bidding }) => !bidding.limitEveryRaise,
    crib: ({ bidding }) => bidding.limitEveryRaise,
  },

  'gespannt.within': { editor: ['points', 2], sheet: 'gespannt', applies: always, crib: always },
  'gespannt.mayCounter': {
    editor: ['points', 8, 'rare'],
    sheet: 'gespannt',
    applies: mayFaceRaise,
    // A raise that the other settings leave no room for is as good as forbidden.
    amountsTo: (_, applies) => (applies ? undefined : false),
    crib: always,
  },
  'gespannt.effect': {
    editor: ['points', 3],
    sheet: 'gespannt',
    applies: always,
    crib: hasEffect,
    flags: { gespanntEffect: isNot('none'), gespanntFixed: is('fixed'), holdOrGo: is('hold-or-go') },
  },
  'gespannt.value': { ...EFFECT, editor: ['points', 4], crib: always },
  'gespannt.goPays': {
    ...EFFECT,
    editor: ['points', 5.5, 'rare'],
    applies: ({ gespannt }) => gespannt.effect === 'hold-or-go' && gespannt.value > BASE_VALUE + RAISE_STEP,
    idle: BASE_VALUE,
    unsaid: ({ gespannt }) => gespannt.goPays === BASE_VALUE,
    crib: ({ gespannt }) => gespannt.goPays > BASE_VALUE,
  },
  'gespannt.minLead': {
    ...EFFECT,
    editor: ['points', 6, 'rare'],
    amountsTo: (rules, applies) => (applies && !needsLead(rules) ? 1 : undefined),
    idle: 1,
    unsaid: (rules) => !needsLead(rules),
    crib: needsLead,
    flags: { minLead: isNot('0', '1') },
  },
  'gespannt.smallLeadValue': {
    ...EFFECT,
    editor: ['points', 6.5, 'rare'],
    applies: (rules) => hasEffect(rules) && hasMinLead(rules),
    amountsTo: (rules) => (needsLead(rules) ? undefined : null),
    idle: BASE_VALUE,
    unsaid: (rules) => !hasNarrowValue(rules),
    crib: hasNarrowValue,
    flags: { smallLead: is('3') },
  },
  'gespannt.trailingMayBid': {
    ...EFFECT,
    editor: ['points', 7, 'rare'],
    applies: (rules) => hasEffect(rules) && leavesRoomAbove(rules, leastEffectValue(rules)),
    amountsTo: (rules, applies) => (hasEffect(rules) && !applies ? false : undefined),
    ours: ({ gespannt }) => !gespannt.trailingMayBid,
  },

  maschine: {
    editor: ['cards', 6, 'rare'],
    sheet: 'scoring',
    applies: ({ kritische }) => kritische.length >= MASCHINE.cards,
    idle: false,
    unsaid: (rules) => !rules.maschine,
  },
  target: { editor: ['points', 1], sheet: 'scoring', applies: always, crib: always },
  schneiderDouble: {
    editor: ['points', 12, 'rare'],
    sheet: 'scoring',
    applies: always,
    unsaid: (rules) => !rules.schneiderDouble,
  },
  zruckschneider: {
    editor: ['points', 20, 'rare'],
    sheet: 'scoring',
    applies: always,
    unsaid: (rules) => rules.zruckschneider === 1,
    flags: { zruckschneider: isNot('1') },
  },

  deuten: {
    editor: ['announcing', 3],
    sheet: 'deuten',
    applies: always,
    flags: { deuten: is('allowed'), oneLook: is('one-look') },
  },
};
