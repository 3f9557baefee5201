import { expect, test } from 'vitest';
import { advise } from '@/lib/coach';
import { createSpeaker } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { adviceFor, briefFor } from './examples';

const german = createSpeaker('de', messagesFor('de'));
const told = ({ judge }, answer) => german.say(judge([answer]).why);
const UNNAMED = { schlag: undefined, trumpf: undefined };

test('a Trumpf that only the duty to follow rules out is refuted by who kept which card', () => {
  const fields = { ...UNNAMED, seat: 2, hand: 'HA HK HO', history: 'E9 LO H10 L10 L8 S9 EA EK', winners: [0, 1] };
  const { evaluation } = briefFor('Deduce', { ...fields, ask: 'trumpf' }, 'suedtirol-blind');
  expect(told(evaluation, 'E')).toContain(
    'der Gegner links hat den Laub-Zehner gespielt und den Eichel-König behalten',
  );
});

test('the Weli as Schlag is explained by there being no Linke', () => {
  const { evaluation } = briefFor(
    'WhatToAnnounce',
    { ...UNNAMED, about: 'schlag', hand: 'LA E9 S6 SA HK' },
    'suedtirol',
  );
  expect(
    told(evaluation.withAdvice(advise(evaluation.question.position, { about: 'schlag', quick: true })), 'A'),
  ).toContain('dein Weli sicher die Rechte, und Linke hat dann niemand');
});

test('two scores say where the extra point decides the Partie', () => {
  const otherScore = [2, 6].map((plus) => ({ from: 'zero', plus }));
  const { evaluation } = briefFor('TwoScores', { seat: 0, hand: 'HK HO L8 E8 S9', score: [6, 8], otherScore });
  const stake = { kind: 'raise', value: 2, nextValue: 3, special: null, breakEven: null };
  const judged = evaluation
    .withAdvice({ ...adviceFor(['stay'], ['raise']), stake })
    .withAdvice({ ...adviceFor(['raise'], ['stay']), stake });
  expect(told(judged, 'both')).toMatch(/6:8: Mit 3 Punkten hätten die anderen die Partie.*2:6: Schaffst du jetzt aus/);
});

test('a gespannt score is explained even where it leaves the value at 2', () => {
  const { evaluation } = briefFor('WhatIsWritten', { score: [11, 14], calls: [], winner: 1 }, 'suedtirol');
  expect(evaluation.judge(['1-2']).why.map(({ key }) => key)).toContain('reason.gespannt.they');
});

test('a Schlag that fits only through the Guter says so, whatever was answered', () => {
  const fields = { ...UNNAMED, seat: 2, hand: 'HA SO EU L10', history: 'LA L9 LK LO', winners: [1], ask: 'schlag' };
  const { evaluation } = briefFor('Deduce', fields, 'suedtirol-blind');
  for (const answer of ['8', '9', 'A'])
    expect(told(evaluation, answer)).toContain(
      'Mit Achter als Schlag und Laub als Trumpf sticht der Laub-Neuner als Guter',
    );
});

test('a blind Geber chooses the Trumpf knowing the Schlag', () => {
  const fields = { about: 'trumpf', schlag: 'U', trumpf: undefined, hand: 'EU LA L10 L9 H8' };
  const { evaluation } = briefFor('WhatToAnnounce', fields, 'suedtirol-blind');
  expect(evaluation.question.position.schlag).toBe('U');
});
