import { describe, expect, test } from 'vitest';
import { advise, botAnswer, botCall, loadTablesFor, odds } from '@/lib/coach';
import { applyStep, parseCards, parseMoves, seated } from '@/lib/engine';
import { LOCALES, createSpeaker, linesOf, tellAdvice } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { botStep } from '@/lib/play/practice/bot-steps';
import { botTurnIn } from '@/lib/play/practice/turns';
import { refusalOf, rulesOf } from '../engine/examples';
import { roundAfter } from '../engine/rounds';

const speakers = LOCALES.map((locale) => createSpeaker(locale, messagesFor(locale)));
const at = (rules, seat, hand, history = '', more = {}) => ({
  rules: rulesOf(rules),
  schlag: 'O',
  trumpf: 'L',
  seat,
  hand: parseCards(hand),
  history: parseMoves(history),
  score: [0, 0],
  ...more,
});

/** Every verdict is also put into words. */
function verdict(position, opponent = 'strong') {
  const advice = advise(position, { about: 'stake', quick: true, opponent });
  expect(advice.options.reduce((sum, { frequency }) => sum + frequency, 0)).toBeCloseTo(1);
  for (const { action } of advice.options)
    for (const { say } of speakers)
      expect(say(linesOf(tellAdvice(advice, action)))).not.toMatch(/[[\]{}]|undefined|NaN/);
  return advice;
}
const equityOf = ({ options }, call) => options.find(({ action }) => action === call).equity;

describe('the jump', () => {
  const behind = (hand, bidding = {}) => at({ bidding: { jumpToFour: 4, ...bidding } }, 0, hand, '', { score: [0, 6] });

  test('is best with a sure game against people who never go, and worst with nothing', () => {
    expect(verdict(behind('HK S7 E7 LO HO', { max: 4 }), 'stubborn').best[0]).toBe('jump');
    expect(verdict(behind('H8 H9 E8 S9 S10'), 'stubborn').options.at(-1).action).toBe('jump');
  });

  const hopeless = (target, score) => {
    const rules = { target, gespannt: { effect: 'none' }, bidding: { jumpToFour: 4 } };
    return at(rules, 0, 'H8 H9 E8 S9 S10', '', { score });
  };

  test('is right with any cards where a lost game ends the Partie anyway, and the verdict says why', () => {
    const advice = verdict(hopeless(11, [3, 9]));
    expect(advice).toMatchObject({ best: ['jump'], stake: { special: 'nothing-to-lose' } });
    expect(linesOf(tellAdvice(advice, 'raise')).map(({ key }) => key)).toContain('coach.why.jump');
  });

  test.each([
    [4, 15, [3, 9]],
    [4, 18, [3, 9]],
    [2, 11, [0, 6]],
    [2, 18, [3, 9]],
  ])('costs a hopeless hand a point of Partie chance or more: %i players to %i at %j', async (players, ...race) => {
    const position = hopeless(...race);
    position.rules = seated(position.rules, players);
    await loadTablesFor(position.rules);
    const advice = verdict(position);
    expect(equityOf(advice, 'jump')).toBeLessThan(equityOf(advice, 'stay') - 0.01);
  });

  test('is read as a sign of strength', () => {
    const chance = (history) =>
      odds({ ...behind('LA L9 E8 S9 HO'), seat: 1, history }, { quick: true, opponent: 'solid' }).win;
    expect(chance(['0:jump'])).toBeLessThan(chance([]) - 0.1);
  });
});

describe('the challenge', () => {
  const rules = { bidding: { lastTrickLimit: 'challenge' } };
  const LED = 'EA E9 E8 E10 HA H9 H8 H10 S8 SA S9 S10 SK EU HU SU LA';

  test('catches a card that lies on the table', () => {
    const position = at(rules, 0, 'L8', `${LED} H7 EK 3:raise`);
    expect(verdict(position)).toMatchObject({ best: ['challenge'], stake: { shortChance: 1 } });
    expect(botCall(position, { strength: 'beginner', style: 'stubborn' }, 0)).toBe('challenge');
  });

  test('is never worse than going, and a hidden card is in doubt', () => {
    const advice = verdict(at(rules, 0, 'L8', `${LED} H7 3:raise`), 'bluffer');
    expect(advice.stake.shortChance).toBeGreaterThan(0);
    expect(advice.stake.shortChance).toBeLessThan(1);
    expect(equityOf(advice, 'challenge')).toBeGreaterThan(equityOf(advice, 'go'));
  });

  test('spoils a raise with a card that falls short', () => {
    const raise = (under) => equityOf(verdict(at(under, 3, 'EK', `${LED} H7`), 'timid'), 'raise');
    expect(raise(rules)).toBeLessThan(raise('standard') - 0.1);
  });
});

test('a seat that may not answer gets no advice, and its bot partner answers', () => {
  const rules = { bidding: { answers: 'announcer' } };
  expect(refusalOf(() => verdict(at(rules, 2, 'H8 H9 E8 S9 S10', '1:raise')))).toBe('announcer-answers');
  const round = roundAfter({ ...rules, deuten: 'forbidden' }, 'schlag:A trumpf:H 1:raise');
  expect(botTurnIn(round, 0)).toBeNull();
  expect(botTurnIn(round, 2)).toMatchObject({ about: 'offer', speakers: [{ view: { seat: 0 } }] });
});

describe('talk', () => {
  const rules = { base: 'tirol', deuten: 'forbidden', talk: ['strength', 'schadder', 'can-you'] };

  test('an answer is evidence, whichever side gives it', () => {
    const chance = (history, said) =>
      odds(at(rules, 0, 'LA L9 E8 S9 HO', history, { talk: [{ question: 'strength', after: 1, ...said }] }), {
        quick: true,
      }).win;
    expect(chance('1:raise', { seat: 0, answer: 'two' })).toBeGreaterThan(
      chance('1:raise', { seat: 0, answer: 'nothing' }) + 0.1,
    );
    expect(chance('0:raise', { seat: 1, answer: 'two' })).toBeLessThan(
      chance('0:raise', { seat: 1, answer: 'nothing' }) - 0.1,
    );
  });

  test.each([
    ['strength', 'H8 H9 E8 S9 S10', '1:raise', 'nothing'],
    ['strength', 'L8 H9 E8 S9 S10', '1:raise', 'little'],
    ['strength', 'LO L8 L9 S9 S10', '1:raise', 'two'],
    ['strength', 'LO HO EO S9 S10', '1:raise', 'enough'],
    ['schadder', 'LA H9 E8 S9 S10', '', 'little'],
    ['schadder', 'LA L7 E8 S9 S10', '', 'no'],
    ['can-you', 'LA L7 E8 S9 S10', 'HO', 'no'],
    ['can-you', 'LA L7 E8 S9 S10', 'LK', 'yes'],
  ])('the true answer to %s with %s after "%s" is %s', (question, hand, history, answer) =>
    expect(botAnswer(at(rules, 2, hand, history), question, null, 0)).toBe(answer),
  );

  test('bots ask, answer and only then hold or go', () => {
    let round = roundAfter(rules, 'pass schlag:A trumpf:H 0:raise');
    const steps = [0, 1, 2].map((seed) => {
      const step = botStep(botTurnIn(round, 0), { strength: 'beginner', style: 'solid' }, String(seed));
      round = applyStep(round, step);
      return step;
    });
    expect(steps.join(' ')).toMatch(/^1:asks:strength 3:says:\w+ [13]:(hold|go)$/);
  });
});
