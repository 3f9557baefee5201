import { describe, expect, test } from 'vitest';
import { LOCALES, createSpeaker } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { rightOptions } from '@/lib/scenarios';
import { refusalOf } from '../engine/examples';
import { adviceFor, briefFor } from './examples';

const [german, english] = LOCALES.map((locale) => createSpeaker(locale, messagesFor(locale)));
const told = ({ summary, why }, speaker = english) => speaker.say([...summary, ...why]);

const orders = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, index) => orders(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));

function everyAnswer({ mode, options }) {
  if (mode === 'one') return options.map((option) => [option]);
  if (mode === 'order') return orders(options);
  return options.reduce((sets, option) => [...sets, ...sets.map((set) => [...set, option])], [[]]).slice(1);
}

const HAND = 'E7 HO SO L8 EA';
const UNDER_WELI = { schlag: 'W', cards: 'LA S6 S8', find: 'rechte' };

test.each([
  ['FindCard', { cards: 'HO LO LA', find: 'rechte' }, 'standard', ['LO']],
  ['FindCard', { cards: 'HO LO LA EO', find: 'linke' }, 'standard', ['HO EO']],
  ['FindCard', { cards: 'S6 HA SK', find: 'S' }, 'standard', ['S6 SK']],
  ['FindCard', { cards: 'S6 HA SK', find: 'A' }, 'standard', ['HA']],
  ['FindCard', { cards: 'S6 HK S7', find: 'kritisch' }, 'tirol-kritisch', ['S6 HK']],
  ['FindCard', UNDER_WELI, 'tirol', ['S6']],
  ['WhichCardWins', { trick: 'LA HO SO HK' }, 'standard', ['HK']],
  ['WhichCardWins', { trick: 'LA HO SO HK' }, 'tirol', ['HO']],
  ['WhichCardWins', { trick: 'E8 EA H9 S9', ask: 'team', leader: 1 }, 'standard', ['we']],
  ['WhichCardWins', { trick: 'E8 EA H9 S9', ask: 'team', leader: 0 }, 'standard', ['they']],
  ['RankCards', { cards: 'LA LO LK' }, 'suedtirol', ['LK LO LA']],
  ['RankCards', { cards: 'HO LA SO S7' }, 'standard', ['S7 HO SO LA', 'S7 SO HO LA']],
  ['RankCards', { cards: 'HA E8 L7' }, 'standard', ['L7 HA E8', 'L7 E8 HA']],
  ['PlayACard', { seat: 1, history: 'EK', hand: HAND }, 'standard', ['EA']],
  ['PlayACard', { seat: 1, history: 'LA', hand: HAND }, 'standard', ['HO', 'SO']],
  ['PlayACard', { seat: 1, history: 'LO', hand: HAND }, 'bayern', ['E7']],
  ['PlayACard', { seat: 1, history: 'LO', hand: HAND, goal: 'legal' }, 'bayern', ['E7 L8']],
  ['PlayACard', { seat: 1, history: 'LO', hand: HAND, goal: 'legal' }, 'tirol', ['HO SO L8']],
  ['PlayACard', { seat: 1, history: 'LO', hand: HAND, goal: 'legal' }, 'standard', [HAND]],
  ['IsGespannt', { score: [8, 9] }, 'standard', ['they']],
  ['IsGespannt', { score: [8, 9] }, 'bayern', ['nobody']],
  ['IsGespannt', { score: [10, 9] }, 'standard', ['both']],
  ['IsGespannt', { score: [9, 2], ask: 'bid' }, 'standard', ['nobody']],
  ['IsGespannt', { score: [9, 2], ask: 'bid' }, 'tirol', ['they']],
  ['IsGespannt', { score: [9, 2], ask: 'value' }, 'standard', ['3']],
  ['IsGespannt', { score: [13, 2], ask: 'value' }, 'suedtirol', ['4']],
  ['IsGespannt', { score: [13, 10], ask: 'value' }, 'suedtirol', ['2']],
  ['WhatIsWritten', { history: '1:raise 0:go' }, 'standard', ['1-2']],
  ['WhatIsWritten', { history: '1:raise 0:hold', winner: 0 }, 'standard', ['0-3']],
])('%s %j under %s accepts exactly %j, and explains every answer', (kind, fields, preset, accepted) => {
  const { question, input, evaluation } = briefFor(kind, fields, preset);
  const answers = everyAnswer(input);
  expect(answers.filter((answer) => evaluation.judge(answer).right).map((answer) => answer.join(' '))).toEqual(
    accepted,
  );
  expect(accepted).toContain(evaluation.solution.join(' '));
  for (const speaker of [german, english]) {
    const asked = [question, ...Object.values(input.labels ?? {}), ...evaluation.hints.map((hint) => hint.line)];
    const texts = [speaker.say(asked), ...answers.map((answer) => told(evaluation.judge(answer), speaker))];
    expect(texts.join(' ')).not.toMatch(/[[\]{}]|undefined|NaN/);
  }
});

test.each([
  ['PlayACard', { seat: 1, history: 'LA', hand: HAND }, ['HO', 'SO']],
  ['RankCards', { cards: 'LA HK LO' }, ['HK', 'LO', 'LA']],
])('after a wrong answer, %s %j shows %j as right', (kind, fields, shown) => {
  const { input, evaluation } = briefFor(kind, fields);
  expect(rightOptions(input, evaluation)).toEqual(shown);
});

describe('explanations', () => {
  test('a wrong trick names the card that the reader backed', () => {
    const { judge } = briefFor('WhichCardWins', { trick: 'LA HO SO E9' }).evaluation;
    expect(told(judge(['LA']), german)).toMatch('Die Laub-Sau ist ein gewöhnlicher Trumpf. Ober ist Schlag');
    expect(told(judge(['SO']))).toMatch('played first wins');
  });

  test('a card may be too weak, too dear or not allowed', () => {
    const { judge } = briefFor('PlayACard', { seat: 1, history: 'L9', hand: 'HO LA L8 EA S9' }, 'tirol').evaluation;
    const keys = ['L8', 'HO', 'EA'].map((card) => judge([card]).summary[0].key);
    expect(keys).toEqual(['task.play.too-weak', 'task.play.too-dear', 'task.play.illegal']);
  });

  test('a gespannt team that gives up declined the value it was asked for', () => {
    const { input, evaluation } = briefFor('WhatIsWritten', { score: [13, 0], history: '0:go' }, 'suedtirol');
    expect(input.options).toContain('1-4');
    expect(told(evaluation.judge(['1-4']))).toMatch(/Nobody held the raise to 4.*stays at 2/);
  });

  test('the hint for the Weli as Rechte does not point to the trump suit', () => {
    expect(english.say(briefFor('FindCard', UNDER_WELI, 'tirol').evaluation.hints[0].line)).toMatch('Weli');
  });
});

describe.each([
  ['ShouldYouRaise', '', ['raise', 'stay']],
  ['HoldOrGo', '1:raise', ['hold', 'go']],
])('%s', (kind, history, actions) => {
  const { input, evaluation } = briefFor(kind, { hand: HAND, history });
  const rights = (advice) => actions.map((action) => evaluation.withAdvice(advice).judge([action]).right);

  test('follows the coach', () => {
    expect(input.options).toEqual(actions);
    expect(rights(adviceFor([actions[1]], [actions[0]]))).toEqual([false, true]);
  });

  test('accepts both of two equally good answers, and then teaches neither', () => {
    expect(rights(adviceFor(actions))).toEqual([true, true]);
    expect(evaluation.withAdvice(adviceFor(actions)).teaches).toEqual(['either']);
  });
});

test.each([
  ['WhichCardWins', { trick: 'LA LA' }, 'card-twice'],
  ['RankCards', { cards: 'LA H6' }, 'card-not-in-deck'],
  ['PlayACard', { seat: 2, history: 'LA', hand: HAND }, 'others-turn'],
  ['ShouldYouRaise', { hand: HAND, score: [9, 0] }, 'gespannt-may-not-bid'],
  ['HoldOrGo', { hand: HAND }, 'no-offer'],
  ['IsGespannt', { score: [11, 0] }, 'score-out-of-range'],
  ['WhatIsWritten', { history: '0:raise 1:hold' }, 'game-not-over'],
])('%s %j is refused: %s', (kind, fields, code) => expect(refusalOf(() => briefFor(kind, fields))).toBe(code));
