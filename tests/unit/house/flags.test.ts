import { expect, test } from 'vitest';
import { FACTS, isFact } from '@/lib/house/settings/facts';
import { FLAGS, flagsOf, isFlag } from '@/lib/house/settings/flags';
import { PRESETS } from '@/lib/house/settings/presets';
import { rulesOf } from '../engine/examples';

test('no two settings claim the same flag', () => expect([...new Set(FLAGS)]).toEqual(FLAGS));

test.each([
  ['kritische', 'tirol-kritisch', 'tirol'],
  ['maxiBelliSpitz', 'bayern', 'tirol-kritisch'],
  ['weli', 'standard', 'bayern'],
  ['sixes', { deck: 36 }, 'standard'],
  ['weliTrumpf', 'tirol', 'suedtirol'],
  ['weliAsSchlag', 'tirol', 'tirol-kritisch'],
  ['guter', 'suedtirol', 'tirol'],
  ['blind', 'ladinisch', 'suedtirol'],
  ['ladinisch', 'ladinisch', 'suedtirol-blind'],
  ['follow', 'bayern', 'standard'],
  ['followTrumpf', 'tirol', 'bayern'],
  ['followFirstTrick', 'bayern', 'tirol'],
  ['bidAtOnce', 'standard', { bidding: { from: 'first-card' } }],
  ['bidAfterTrick', { bidding: { from: 'first-trick' } }, { bidding: { from: 'first-card' } }],
  ['bidOnTurn', { bidding: { who: 'on-turn' } }, 'standard'],
  ['bidLimit', { bidding: { max: 4 } }, 'standard'],
  ['lastTrickLimit', 'tirol', 'ladinisch'],
  ['gespanntEffect', 'bayern', 'tirol'],
  ['gespanntFixed', 'standard', 'bayern'],
  ['holdOrGo', 'bayern', 'standard'],
  ['minLead', 'suedtirol', { gespannt: { minLead: 1 } }],
  ['trailingMayBid', { gespannt: { trailingMayBid: true } }, 'standard'],
  ['askCanYou', { talk: ['strength', 'can-you'] }, { talk: ['strength'] }],
  ['mayCounter', 'tirol', 'ladinisch'],
])('%s holds under %j and not under %j', (flag, yes, no) => {
  expect(flagsOf(rulesOf(yes))).toContain(flag);
  expect(flagsOf(rulesOf(no))).not.toContain(flag);
});

test('the lists of flags and facts are closed', () => {
  expect([isFlag('guter'), isFlag('toString'), isFact('target'), isFact('toString')]).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test('facts follow the rules', () => {
  expect([FACTS.target, FACTS.gespanntFrom, FACTS.deck].map((fact) => fact(PRESETS.bayern))).toEqual([15, 13, 32]);
});
