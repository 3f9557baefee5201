import { expect, test } from 'vitest';
import { parseCards } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import {
  DISPUTE,
  NEW_GAME,
  announce,
  atTrick,
  disputeUnder,
  nextTrick,
  rankingIn,
  tapCard,
} from '@/lib/play/referee/dispute';
import { rulingOn } from '@/lib/play/referee/ruling';
import { openEnvelope } from '@/lib/storage/store';
import { createSpeaker } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';

const { say } = createSpeaker('de', messagesFor('de'));
const { bayern, tirol, 'suedtirol-blind': blind } = PRESETS;
const START = { ...NEW_GAME, schlag: 'O', trumpf: 'L' };
const tapped = (rules, cards, from = START) =>
  parseCards(cards).reduce((dispute, card) => tapCard(rules, dispute, card), from);
const said = (rules, dispute) => say(Object.values(rulingOn(rankingIn(rules, dispute), dispute)).flat());

test('in Bavaria a led Rechte calls for trumps in the first trick only', () => {
  expect(said(bayern, tapped(bayern, 'LO S9'))).toContain('weil es der erste Stich ist');
  const first = tapped(bayern, 'HA H9 H8 E9');
  for (const second of [tapped(bayern, 'LO S9', nextTrick(bayern, first)), tapped(bayern, 'LO S9', first)]) {
    expect(said(bayern, second)).toContain('nur im ersten Stich');
    expect(said(bayern, second)).not.toContain('musste zugeben');
    expect(said(bayern, atTrick(second, 1))).toContain('Spieler 2 musste zugeben');
  }
});

test('whoever took a trick leads the next, which decides who is bound in blind play', () => {
  const second = tapped(blind, 'L9 S9 S8', nextTrick(blind, tapped(blind, 'H9 H8 HA E9')));
  expect(second.leader).toBe(2);
  expect(said(blind, second)).toMatch(/Spieler 2 musste zugeben.*Spieler 3 musste zugeben/);
});

test('a new game begins after the fifth trick, or with another announcement on an empty table', () => {
  expect(nextTrick(bayern, atTrick(START, 5))).toEqual(START);
  expect(announce(atTrick(START, 3), { trumpf: 'H' }).trickNumber).toBe(1);
  expect(announce(tapped(bayern, 'HA', atTrick(START, 3)), { trumpf: 'H' }).trickNumber).toBe(3);
});

test.each(['S6', 'HA S6', 'HO LA S6 H9', 'S6 L7 LA'])('the Weli is explained, once, in %s', (cards) =>
  expect(said(tirol, tapped(tirol, cards)).match(/Der Weli ist hier immer der kleinste Trumpf/g)).toHaveLength(1),
);

test('a card in doubt comes with the cards that would have forced a trump', () =>
  expect(said(blind, tapped(blind, 'LA L9 L8 HA'))).toContain(
    'Zugeben muss, wer eine davon hat: Laub-Unter, Laub-Zehner und Laub-Siebener.',
  ));

test('a stored trick opens, without what other rules do not have', () => {
  const stored = { version: 1, data: { schlag: 'W', trumpf: 'L', cards: ['S6', 'HA'], trickNumber: 2, leader: 1 } };
  const { data } = openEnvelope(DISPUTE, stored);
  expect(disputeUnder(tirol, data)).toEqual(stored.data);
  expect(disputeUnder(bayern, data)).toEqual({ ...stored.data, schlag: undefined, cards: ['HA'] });
});
