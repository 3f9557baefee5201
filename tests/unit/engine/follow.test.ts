import { expect, test } from 'vitest';
import { judgeFollowing, parseCards } from '@/lib/engine';
import { ranked } from './examples';

const bayern = (follow) => ({ base: 'bayern', follow });
const ifWinning = { base: 'tirol', follow: { linkeAllowed: 'if-winning' } };
const silentGuter = { base: 'suedtirol', follow: { guterCalls: false } };
const ALL = null;

// Unless a row says otherwise: Schlag Unter, Trumpf Eichel, first trick, an announcer on turn.
test.each([
  ['the leader is free', 'tirol', '', 'E8 HA', ALL, 'leading'],
  ['no duty', 'standard', 'EU', 'E8 HA', ALL, 'no-duty'],
  ['the Rechte calls a trump or a Kritische', 'bayern', 'EU', 'E8 HK LU SA', 'E8 HK', 'must-follow'],
  ['a lone Kritische is forced out', 'bayern', 'EU', 'S7 SA', 'S7', 'must-follow'],
  ['a Kritische ends the duty', 'bayern', 'EU E9 HK', 'E8 SA', ALL, 'duty-ended'],
  ['or does not', bayern({ endsAfterKritisch: false }), 'EU HK', 'E8 SA', 'E8', 'must-follow'],
  ['only in the first trick', 'bayern', 'EU', 'E8 SA', ALL, 'first-trick-only', { trickNumber: 3 }],
  ['or in any', bayern({ when: 'rechte-led' }), 'EU', 'E8 SA', 'E8', 'must-follow', { trickNumber: 3 }],
  ['a lower trump is no Rechte', bayern({ when: 'rechte-led' }), 'EA', 'E8 SA', ALL, 'lead-does-not-call'],
  ['a kritisch Rechte is silent', 'bayern', 'E7', 'E8 SA', ALL, 'lead-does-not-call', { under: 'E7' }],
  ['or calls', bayern({ kritischRechte: true }), 'E7', 'E8 SA', 'E8', 'must-follow', { under: 'E7' }],
  ['other Kritische never call', bayern({ kritischRechte: true }), 'E7', 'E8 SA', ALL, 'lead-does-not-call'],
  ['a trump calls; a Linke will do', 'tirol', 'E9', 'EA SU HA', 'EA SU', 'must-follow'],
  ['or only if it wins', ifWinning, 'E9 EA', 'E8 SU HA', 'E8 SU', 'must-follow'],
  ['so not under the Rechte', ifWinning, 'E9 EU', 'E8 SU HA', 'E8', 'must-follow'],
  ['nor after another Linke', ifWinning, 'E9 HU', 'E8 SU HA', 'E8', 'must-follow'],
  ['a Linke is not forced out', 'tirol', 'E9', 'SU HA', ALL, 'no-trumpf-held'],
  ['a led Linke does not call', 'tirol', 'HU', 'EA HA', ALL, 'lead-does-not-call'],
  ['a plain suit need not be followed', 'tirol', 'H9', 'EA HA S8', ALL, 'lead-does-not-call'],
  ['the trump Weli calls', 'tirol', 'S6', 'E8 SA', 'E8', 'must-follow'],
  ['and is forced out', 'tirol', 'E9', 'S6 SA', 'S6', 'must-follow'],
  ['the Schell Weli is not', 'suedtirol', 'E9', 'S6 SA', ALL, 'no-trumpf-held'],
  ['the Weli as Rechte calls', 'suedtirol', 'S6', 'H7 SA', 'H7', 'must-follow', { under: 'HW' }],
  ['the Guter calls', 'suedtirol', 'EO', 'EU SA', 'EU', 'must-follow'],
  ['or is silent', silentGuter, 'EO', 'EU SA', ALL, 'lead-does-not-call'],
  ['while the Rechte still calls', silentGuter, 'EU', 'EO SA', 'EO', 'must-follow'],
  ['kept roles stay in hand', 'tirol-kritisch', 'E9', 'HK EU SA', ALL, 'may-keep'],
  ['but may answer', 'tirol-kritisch', 'E9', 'HK E8 SA', 'HK E8', 'must-follow'],
  ['Guter and Rechte are kept', 'ladinisch', 'E9', 'EO EU SA', ALL, 'may-keep'],
  ['a blind announcer is bound', 'suedtirol-blind', 'E9', 'E8 SA', 'E8', 'must-follow'],
  ['the partner is not', 'suedtirol-blind', 'E9', 'E8 SA', ALL, 'only-announcers-bound', { announcer: false }],
])('%s', (_, rules, trick, hand, legal, reason, ...rest) => {
  const { under = 'EU', trickNumber = 1, announcer = true } = rest[0] ?? {};
  const turn = { trick: parseCards(trick), trickNumber, announcer };
  expect(judgeFollowing(ranked(rules, under), turn, parseCards(hand))).toMatchObject({
    legal: parseCards(legal ?? hand),
    reason,
  });
});
