import { expect, test } from 'vitest';
import { createSpeaker } from '@/lib/words';
import { messagesFor } from '@/lib/words/catalog';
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

test('staying under is explained by the cards that it saves', () => {
  const { evaluation } = briefFor('PlayACard', { goal: 'best', seat: 1, hand: 'HK HO H8 E8 S9', history: 'EA' });
  expect(told(evaluation.withAdvice(adviceFor(['E8'], ['HO'])), 'HO')).toContain(
    'den Herz-König und den Herz-Ober für später',
  );
  expect(told(evaluation.withAdvice(adviceFor(['HO'], ['E8'])), 'E8')).not.toContain('für später');
});

test('the Weli as Schlag is explained by there being no Linke', () => {
  const { evaluation } = briefFor(
    'WhatToAnnounce',
    { ...UNNAMED, about: 'schlag', hand: 'LA E9 S6 SA HK' },
    'suedtirol',
  );
  expect(told(evaluation.withAdvice(adviceFor(['W'], ['A'])), 'A')).toContain(
    'dein Weli sicher die Rechte, und Linke hat dann niemand',
  );
});

test('two scores say where the extra point decides the Partie', () => {
  const otherScore = [2, 6].map((plus) => ({ from: 'zero', plus }));
  const { evaluation } = briefFor('TwoScores', { seat: 0, hand: 'HK HO L8 E8 S9', score: [6, 8], otherScore });
  const stake = { kind: 'raise', value: 2, nextValue: 3, special: null, breakEven: null };
  const judged = evaluation
    .withAdvice({ ...adviceFor(['stay'], ['raise']), stake })
    .withAdvice({ ...adviceFor(['raise'], ['stay']), stake });
  expect(told(judged, 'both')).toMatch(/6:8: Mit 3 Punkten hätten die anderen die Partie.*2:6: Mit Ausschaffen/);
});

test('a gespannt score is explained even where it leaves the value at 2', () => {
  const { evaluation } = briefFor('WhatIsWritten', { score: [11, 14], calls: [], winner: 1 }, 'suedtirol');
  expect(evaluation.judge(['1-2']).why.map(({ key }) => key)).toContain('reason.gespannt.they');
});
