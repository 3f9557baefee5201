import { expect, test } from 'vitest';
import { UNDECIDED } from '@/lib/coach/playout/playout';
import { ALL_CARDS, CARD_IDS, lookupOf, parseCards, rankingOf, seededRandom, shuffled } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { SelfPlay } from '@/scripts/fit/self-play';
import { rulesOf } from '../engine/examples';
import { dealGame, playGame, simple } from '../../bench/players';
import { sum, times } from '../../bench/statistics';

test.each(['standard', 'tirol', 'suedtirol-blind'])('in %s an imagined seat ignores the cards of others', (id) => {
  const random = seededRandom(id);
  const table = new SelfPlay(PRESETS[id]);
  const { playout, policy, estimate } = table;
  estimate.informedSeats = 0;
  const opinion = () => [playout.cards[policy.choose()], estimate.chanceOf(playout.turn)];
  for (let game = 0; game < 50; game++) {
    table.deal(random);
    const luck = random();
    for (playout.start(playout.lookup, luck); playout.winner() === UNDECIDED; playout.play(policy.choose())) {
      const before = opinion();
      const log = playout.log.slice(0, playout.played);
      const hidden = [...playout.cards.keys()].filter(
        (slot) => (playout.held >> slot) & 1 && Math.floor(slot / 5) !== playout.turn,
      );
      const moved = shuffled(
        hidden.map((slot) => playout.cards[slot]),
        random,
      );
      hidden.forEach((slot, index) => (playout.cards[slot] = moved[index]));
      playout.start(playout.lookup, luck);
      for (const card of log) playout.play(playout.slotOf(card));
      expect(opinion()).toEqual(before);
    }
  }
});

test("a casual player's chances add up to one, also among equal cards", () => {
  const random = seededRandom('casual');
  const table = new SelfPlay(PRESETS.standard);
  const { playout, policy } = table;
  for (let game = 0; game < 50; game++) {
    for (table.deal(random); playout.winner() === UNDECIDED; playout.play(policy.choose())) {
      const count = policy.rate(playout.legalSlots());
      expect(sum(times(count, (index) => policy.casualChance(index, count)))).toBeCloseTo(1);
    }
  }
});

test.each([
  ['standard', true],
  [{ deuten: 'one-look' }, true],
  [{ deuten: 'forbidden' }, false],
])('under %j, the top cards of its partner raise its hopes: %s', (settings, knows) => {
  const rules = rulesOf(settings);
  const { playout, estimate } = new SelfPlay(rules);
  const chanceWith = (partner) => {
    const cards = parseCards(`H7 H8 S9 E8 E10 HA H9 S8 SA EA ${partner} HU SU EU EK SK`);
    playout.cards.set(cards.map((card) => CARD_IDS[card]));
    playout.start(lookupOf(rankingOf(rules, { schlag: 'O', trumpf: 'L' })), 0);
    return estimate.chanceOf(0);
  };
  const gain = chanceWith('HK LO HO E9 H10') - chanceWith('L7 L8 S10 E9 H10');
  expect(gain).toSatisfy((points) => (knows ? points > 0.2 : points === 0));
});

test.each(['standard', 'tirol'])('in %s a casual seat plays as the simple policy does', (id) => {
  const random = seededRandom(id);
  const table = new SelfPlay(PRESETS[id]);
  const { playout, policy } = table;
  policy.casualSeats = 0b1111;
  for (let count = 0; count < 30; count++) {
    const start = dealGame(PRESETS[id], `casual ${count}`);
    playout.cards.set(start.hands.flat().map((card) => CARD_IDS[card]));
    playout.start(lookupOf(start.ranking), random());
    for (const game of playGame(start, [simple, simple], 'casual').slice(1)) {
      const card = game.table.history.at(-1);
      const { strength } = start.ranking;
      expect(strength[ALL_CARDS[playout.cards[policy.choose()]]]).toBe(strength[card]);
      playout.play(playout.slotOf(CARD_IDS[card]));
    }
  }
});
