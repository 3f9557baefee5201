import { describe, expect, it, vi } from 'vitest';
import { SimulatedClock, createActor } from 'xstate';
import { deckOf, seededRandom } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { botStep } from '@/lib/play/practice/bot-steps';
import { TABLE_OPTIONS } from '@/lib/play/practice/options';
import { newRecord, withStep } from '@/lib/play/practice/record';
import { practiceMachine } from '@/machines/practice';

const rules = { ...PRESETS.standard, deuten: 'forbidden' };
const announced = ['cut:9', 'schlag:O', 'trumpf:L'].reduce(
  withStep,
  newRecord(rules, { strength: 'beginner', style: 'timid' }, 1, seededRandom(1)),
);
const settle = () => new Promise((resolve) => setTimeout(resolve));

/** The player is the Vorhand, and the bots are about to say whether they raise first. */
function arrive({ pace = 'normal', warnCards = false, ...services } = {}) {
  const [clock, save] = [new SimulatedClock(), vi.fn()];
  const options = {
    ...TABLE_OPTIONS.empty,
    pace,
    wheels: { ...TABLE_OPTIONS.empty.wheels, warnCards, warnBids: false },
  };
  const input = {
    record: announced,
    options,
    askBot: async (...turn) => botStep(...turn),
    random: seededRandom(2),
    ...services,
  };
  const actor = createActor(practiceMachine.provide({ actions: { save: (_, { record }) => save(record) } }), {
    input,
    clock,
  }).start();
  const context = () => actor.getSnapshot().context;
  const wait = async (milliseconds) => {
    await settle();
    clock.increment(milliseconds);
  };
  return {
    actor,
    clock,
    save,
    context,
    wait,
    hand: context().game.round.game.hands[0],
    moves: () => context().game.round.game.table.history,
    play: (step) => actor.send({ type: 'STEP', step }),
  };
}

async function sitDown(changes) {
  const table = arrive(changes);
  await settle();
  return table;
}

describe('the practice table', () => {
  it.each([
    ['is played once the bots keep quiet', null, (card) => card],
    ['stays in the hand if a bot raises', '1:raise', () => '1:raise'],
  ])('a card that is tapped at once %s', async (_, word, moveFor) => {
    const { hand, play, moves } = arrive({ askBot: async () => word });
    play(hand[0]);
    play(hand[1]);
    expect(moves()).toEqual([]);
    await settle();
    expect(moves()).toEqual([moveFor(hand[0])]);
  });

  it('saves a card at once, and refuses a second one with its reason', async () => {
    const { hand, play, save, context } = await sitDown();
    play(hand[0]);
    play(hand[1]);
    expect(save.mock.calls).toEqual([[withStep(announced, hand[0])]]);
    expect(context().refusal).toEqual({ code: 'others-turn' });
  });

  it('lets the player raise before a bot’s card falls', async () => {
    const { hand, play, moves, wait } = await sitDown();
    play(hand[0]);
    await wait(1000);
    play('0:raise');
    await wait(1100);
    expect(moves()).toEqual([hand[0], '0:raise', expect.stringMatching(/^[13]:(hold|go)$/)]);
  });

  it('waits for a tap when asked to', async () => {
    const { actor, hand, play, moves, wait } = await sitDown({ pace: 'tap' });
    play(hand[0]);
    await wait(60_000);
    expect(moves()).toHaveLength(1);
    actor.send({ type: 'GO_ON' });
    expect(moves()).toHaveLength(2);
  });

  it.each([
    ['card', ({ hand }) => hand[0]],
    ['answer', () => '0:raise'],
  ])('holds a bot’s %s back behind a dialog, even when its time was up', async (_, first) => {
    const table = await sitDown();
    const { actor, play, moves, wait, clock } = table;
    play(first(table));
    clock.increment(1100);
    actor.send({ type: 'COVER', isCovered: true });
    await wait(60_000);
    expect(moves()).toHaveLength(1);
    actor.send({ type: 'COVER', isCovered: false });
    await wait(1100);
    expect(moves()).toHaveLength(2);
  });

  it('does not end a game behind a dialog, which would be open again in the next', async () => {
    const { actor } = await sitDown();
    actor.send({ type: 'COVER', isCovered: true });
    actor.send({ type: 'LOAD', record: ['0:raise', '1:go'].reduce(withStep, announced) });
    expect(actor.getSnapshot().value).toBe('waiting');
    actor.send({ type: 'COVER', isCovered: false });
    expect(actor.getSnapshot().value).toBe('ended');
  });

  it('holds a bot’s first card back while the player may show a Maschine', async () => {
    const pack = deckOf(32).filter((card) => !PRESETS.bayern.kritische.includes(card));
    // After a cut at 3 these are the second seat's first cards.
    pack.splice(6, 0, ...PRESETS.bayern.kritische);
    const games = [{ pack, steps: ['cut:3', 'schlag:O', 'trumpf:L'] }];
    const record = { ...announced, rules: { ...PRESETS.bayern, deuten: 'forbidden' }, firstDealer: 2, games };
    const { actor, play, moves, wait } = await sitDown({ record });
    await wait(60_000);
    expect(moves()).toEqual([]);
    play('1:maschine');
    expect(actor.getSnapshot().value).toBe('ended');
  });

  it.each([
    ['TAKE_BACK', 0],
    ['CONFIRM', 1],
  ])('warns of a costly card, and after %s has %i on the table', async (type, count) => {
    const askCoach = async ({ position }) => ({
      options: position.hand.map((action) => ({ action, grade: 'blunder' })),
    });
    const { actor, hand, play, moves } = await sitDown({ warnCards: true, askCoach });
    play(hand[0]);
    await settle();
    expect(actor.getSnapshot().value).toBe('warning');
    actor.send({ type });
    expect(moves()).toHaveLength(count);
  });

  it('stops when a bot fails, and goes on after a retry', async () => {
    const askBot = vi
      .fn(async (...turn) => botStep(...turn))
      .mockResolvedValueOnce(null)
      .mockRejectedValueOnce(new Error('stopped'));
    const { actor, hand, play, moves, wait } = await sitDown({ askBot });
    play(hand[0]);
    await wait(5000);
    expect(actor.getSnapshot().value).toBe('failed');
    actor.send({ type: 'RETRY' });
    await wait(1100);
    expect(moves()).toHaveLength(2);
  });
});
