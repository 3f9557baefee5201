import { beforeAll, describe, expect, it } from 'vitest';
import { knowsThumbRules } from '@/lib/authoring/outlines';
import { advise, loadTablesFor } from '@/lib/coach';
import { leadNeeded } from '@/lib/coach/advice/puzzle-bar';
import { PRESETS, PRESET_IDS, type PresetId } from '@/lib/house/settings/presets';
import { KINDS, poseScenario, prepare, type AskCoach, type Prepared, type Spec } from '@/lib/scenarios';
import { LOCALES, createSpeaker, linesOf, type Line } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { possibleAnswers } from './answers';
import { course } from './course';

const { specs, opener } = course;
const speakers = LOCALES.map((locale) => createSpeaker(locale, messagesFor(locale)));

beforeAll(() => loadTablesFor({ players: 2 }));

const fullCoach: AskCoach = async ({ position, options }) => advise(position, options);
/** Few deals are mostly enough to tell right from wrong. */
const quickCoach: AskCoach = async (question, signal) => {
  const advice = advise(question.position, { ...question.options, quick: true });
  return advice.best.length < advice.options.length ? advice : fullCoach(question, signal);
};

/** An unexpanded noun token or placeholder, a missing value, or the gap that an empty list leaves. */
const LEFTOVER = /[[\]{}]|undefined|null|NaN|\s[\s.,]|^\s*$/;

const poseUnder = (spec: Spec, preset: PresetId, askCoach = quickCoach): Promise<Prepared> =>
  prepare(poseScenario(spec, PRESETS[preset]), askCoach, new AbortController().signal);

function allLinesOf({ posed: { brief }, evaluation }: Prepared): Line[] {
  const verdicts = possibleAnswers(brief.input).map((answer) => evaluation.judge(answer));
  const lines = [
    brief.question,
    ...Object.values(brief.input.labels ?? {}),
    ...evaluation.hints.map((hint) => hint.line),
    ...verdicts.flatMap(linesOf),
  ];
  return [...new Map(lines.map((each) => [JSON.stringify(each), each])).values()];
}

describe.each(PRESET_IDS)('under %s', (preset) => {
  it.each(Object.entries(specs))('%s teaches its point and explains every answer', async (_, spec) => {
    const prepared = await poseUnder(spec, preset);
    const { posed, evaluation } = prepared;
    const verdicts = possibleAnswers(posed.brief.input).map((answer) => evaluation.judge(answer));

    expect(evaluation.teaches).toContain(spec.teaches);
    expect(evaluation.judge(evaluation.solution).right).toBe(true);
    expect(new Set(verdicts.map(({ right }) => right))).toEqual(new Set([true, false]));
    expect(verdicts.filter(({ summary, why }) => summary.length === 0 || why.length === 0)).toEqual([]);

    const sentences = allLinesOf(prepared).flatMap((each) => speakers.map((speaker) => speaker.say(each)));
    expect(sentences.filter((sentence) => LEFTOVER.test(sentence))).toEqual([]);
  });

  it('poses the opener under these very rules', async () => {
    expect((await poseUnder(specs[opener], preset)).posed.borrowed).toBeNull();
  });
});

describe('the course', () => {
  it('uses every kind of scenario', () => {
    expect(new Set(Object.values(specs).map(({ kind }) => kind))).toEqual(new Set(Object.keys(KINDS)));
  });

  const bids = Object.entries(specs).filter(([, { kind }]) => kind === 'ShouldYouRaise' || kind === 'HoldOrGo');

  it.each(bids)('asks no close call in %s', async (_, spec) => {
    const { evaluation, posed } = await poseUnder(spec, 'standard', fullCoach);
    expect(evaluation.advice?.options[1].cost).toBeGreaterThanOrEqual(leadNeeded(posed.task.position, 'stake'));
  });
});

it('names an exception to the Faustregeln only in lessons that nobody reaches before them', () => {
  const knowing = course.lessons.map(({ id }) => id).filter((id) => knowsThumbRules(course, id));
  expect(knowing).toEqual(expect.arrayContaining(['faustregeln', 'bluffing', 'test-3']));
  for (const id of ['ausschaffen', 'test-2', 'deuten', 'blindwatten', 'friday-test']) expect(knowing).not.toContain(id);
});
