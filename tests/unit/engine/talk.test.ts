import { expect, test } from 'vitest';
import { checkPosition, roundViewOf } from '@/lib/engine';
import { refusalOf } from './examples';
import { roundAfter } from './rounds';

const ALL = { talk: ['strength', 'schadder', 'can-you'] };
// The Vorhand holds the Rechte, the Herz Sau.
const after = (line, rules = ALL) => roundAfter(rules, `schlag:A trumpf:H ${line}`);

test('everyone hears a question and its answer, true or not', () => {
  const round = after('0:asks:schadder 2:says:yes HA 1:asks:can-you 3:says:yes 1:raise 0:asks:strength 2:says:enough');
  const view = roundViewOf(round, 1);
  expect(view.talk).toEqual([
    { seat: 0, question: 'schadder', answer: 'yes', after: 0 },
    { seat: 1, question: 'can-you', answer: 'yes', after: 1 },
    { seat: 0, question: 'strength', answer: 'enough', after: 2 },
  ]);
  expect(checkPosition(view).table.history).toEqual(['HA', '1:raise']);
});

test.each([
  ['1:raise 0:asks:strength', 'question-forbidden', { talk: ['can-you'] }],
  ['0:asks:strength', 'question-not-now', ALL],
  ['1:raise 3:asks:strength', 'question-not-now', ALL],
  ['EA E10 EU EO 0:asks:can-you', 'question-not-now', ALL],
  ['HA H7 HU 0:asks:can-you', 'question-not-now', ALL],
  ['HA H7 HU HO 0:asks:schadder', 'question-not-now', ALL],
  ['HA 0:asks:can-you 2:says:no H7 0:asks:can-you', 'question-asked', ALL],
  ['0:asks:schadder HA', 'question-open', ALL],
  ['0:asks:schadder 1:says:no', 'question-open', ALL],
  ['0:asks:schadder 2:says:two', 'answer-unknown', ALL],
])('%s is refused: %s', (line, code, rules) => expect(refusalOf(() => after(line, rules))).toBe(code));

test('a position is refused if its talk cannot have been heard', () => {
  const view = roundViewOf(after('1:raise'), 0);
  const withTalkAfter = (moves) =>
    refusalOf(() => checkPosition({ ...view, talk: [{ seat: 0, question: 'strength', answer: 'two', after: moves }] }));
  expect([0, 1, 2].map(withTalkAfter)).toEqual(['question-not-now', null, 'question-not-now']);
});
