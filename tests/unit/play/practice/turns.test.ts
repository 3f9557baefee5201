import fc from 'fast-check';
import { expect, it } from 'vitest';
import { STRENGTHS } from '@/lib/coach/types';
import { SEATS, applyStep, resultOf, seatOnTurn, seatToOpen } from '@/lib/engine';
import { botStep } from '@/lib/play/practice/bot-steps';
import { botTurnIn } from '@/lib/play/practice/turns';
import { HANDS } from '../../engine/examples';
import { anyRound, cardsNamedIn, cardsSeenBy, roundAfter } from '../../engine/rounds';

const always = (numRuns, check) =>
  fc.assert(
    fc.property(anyRound, (rounds) => rounds.forEach(check)),
    { seed: 2, numRuns },
  );

const viewsOf = ({ view, speakers = [] }) => [...(view ? [view] : []), ...speakers.map((speaker) => speaker.view)];

it('hands a bot no card that its seat has not seen', () =>
  always(100, (round) => {
    const turn = botTurnIn(round, null) ?? {};
    const rest = { ...turn, view: null, speakers: null };
    for (const each of viewsOf(turn))
      expect(cardsSeenBy(round, each.seat)).toEqual(expect.arrayContaining(cardsNamedIn([each, rest])));
  }));

it('never acts for the player, and waits only when the player has to act', () =>
  always(100, (round) => {
    for (const player of SEATS) {
      const turn = botTurnIn(round, player);
      const offer = round.game?.table.stake.offer;
      if (turn) expect(viewsOf(turn).map(({ seat }) => seat)).not.toContain(player);
      else if (resultOf(round)) continue;
      else if (offer) expect(offer.to).toBe(player % 2);
      else expect(round.game ? seatOnTurn(round.game.table) : seatToOpen(round.opening)).toBe(player);
    }
  }));

it.each(STRENGTHS)('a %s bot finds a legal step after any play, false signs included', (strength) =>
  always(strength === 'beginner' ? 30 : 8, (round) => {
    const turn = botTurnIn(round, null);
    if (turn) expect(applyStep(round, botStep(turn, { strength, style: 'solid' }, 'seed'))).not.toEqual(round);
  }),
);

it('shows a Maschine for 2, but plays on where the game is worth more', () => {
  const hands = ['HA EA H8 S8 E8', 'HK S7 E7 SO H10', ...HANDS.slice(2)];
  const turnAt = (score) => botTurnIn(roundAfter('bayern', 'schlag:A trumpf:L', { hands, score }), 0);
  expect(turnAt([0, 0])).toMatchObject({ about: 'maschine', view: { seat: 1 } });
  expect(turnAt([0, 13]).about).not.toBe('maschine');
});

it('signs what it holds', () => {
  const round = roundAfter('standard', 'schlag:O trumpf:H 1:signs:1: 2:signs:0:');
  expect(botStep(botTurnIn(round, 0), { strength: 'beginner', style: 'solid' }, 'seed')).toBe('3:signs:1:HO:0:');
});

it('is asked before the player’s card too, and as partner does not bid in the opponents’ style', () => {
  const hands = ['HA EA H8 S8 E8', 'H7 E10 SA SO H10', 'HK S7 E7 L9 L8', 'HO EO S10 LA EK'];
  const round = roundAfter('standard', 'schlag:9 trumpf:L 0:signs:0: 1:signs:0: 2:signs:0: 3:signs:0: HA H7', {
    hands,
  });
  const stepFor = (player) => botStep(botTurnIn(round, player), { strength: 'regular', style: 'solid' }, 'seed');
  expect(stepFor(1)).toBe('2:raise');
  expect(hands[2].split(' ')).toContain(stepFor(0));
  expect(botTurnIn(round, 2)).toMatchObject({ about: 'word', speakers: [3, 0, 1].map((seat) => ({ view: { seat } })) });
  expect(stepFor(2)).toBeNull();
});
