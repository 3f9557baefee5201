import { describe, expect, test } from 'vitest';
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

test('staying under is explained by the cards that it saves', () => {
  const { evaluation } = briefFor('PlayACard', { goal: 'best', seat: 1, hand: 'HK HO H8 E8 S9', history: 'EA' });
  expect(told(evaluation.withAdvice(adviceFor(['E8'], ['HO'])), 'HO')).toContain(
    'den Herz-König und den Herz-Ober für später',
  );
  expect(told(evaluation.withAdvice(adviceFor(['HO'], ['E8'])), 'E8')).not.toContain('für später');
});

test('a worse card that wins as often is not said to win less', () => {
  const { evaluation } = briefFor('PlayACard', { goal: 'best', seat: 1, hand: 'HK HO H8 E8 S9', history: 'EA' });
  const advice = adviceFor(['E8'], ['HO']);
  const summaryAt = (...wins) => {
    const options = advice.options.map((option, index) => ({ ...option, win: wins[index] }));
    return german.say(evaluation.withAdvice({ ...advice, options }).judge(['HO']).summary);
  };
  expect(summaryAt(0.7, 0.4)).toMatch(/zu etwa 70\s%, mit dem Herz-Ober nur zu 40\s%/);
  expect(summaryAt(1, 0.999)).toContain('Mit dem Herz-Ober gewinnt ihr zwar nicht seltener');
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
  expect(told(judged, 'both')).toMatch(/6:8: Mit 3 Punkten hätten die anderen die Partie.*2:6: Schaffst du jetzt aus/);
});

test('a gespannt score is explained even where it leaves the value at 2', () => {
  const { evaluation } = briefFor('WhatIsWritten', { score: [11, 14], calls: [], winner: 1 }, 'suedtirol');
  expect(evaluation.judge(['1-2']).why.map(({ key }) => key)).toContain('reason.gespannt.they');
});

describe('a wrong card that does the same in the trick as the best one', () => {
  const why = (fields, best, chosen, preset = 'standard') =>
    told(
      briefFor('PlayACard', { goal: 'best', ...fields }, preset).evaluation.withAdvice(adviceFor([best], [chosen])),
      chosen,
    );
  const hand = 'HK HO L8 E8 S9';

  test('wastes the stronger card', () => {
    // Above the Laub Eight: two Kritische, the Rechte, two Linke and five trumps.
    expect(why({ seat: 3, hand, history: 'EA E9 E10' }, 'L8', 'HK')).toMatch(
      /stärkere Karte\. Über den Herz-König .* gar nicht mehr, über den Laub-Achter mit 10\./,
    );
  });

  test('is easier to beat', () => {
    expect(why({ seat: 1, hand, history: 'EA' }, 'HO', 'L8')).toMatch(
      /Über den Laub-Achter käme er mit 10 .* über den Herz-Ober nur mit 3\./,
    );
  });

  test('or differs only in what it leaves', () => {
    expect(why({ seat: 1, hand, history: 'EA' }, 'S9', 'E8')).toContain('bleibt dir der Eichel-Achter');
  });

  test('is compared by the announcements that still fit, for a blind partner', () => {
    const blind = {
      ...UNNAMED,
      seat: 2,
      hand: 'S9 SK LA',
      history: 'EA E9 EK E8 H7 S8 H9 L7 SA LU S10',
      winners: [1, 3],
    };
    expect(why(blind, 'S9', 'SK', 'suedtirol-blind')).toMatch(
      /Schell-König kommst du bei keiner der \d möglichen Ansagen/,
    );
  });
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
