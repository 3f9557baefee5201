import { expect, test } from 'vitest';
import { PRESETS } from '@/lib/house/settings/presets';
import { poseScenario, prepare, rulesOfTask, taskOf } from '@/lib/scenarios';
import { adviceFor, specOf } from './examples';

const noCoach = () => Promise.reject(new Error('The coach was asked'));

async function posedUnder(preset, spec, askCoach = noCoach) {
  const { posed } = await prepare(poseScenario(spec, PRESETS[preset]), askCoach, new AbortController().signal);
  expect(rulesOfTask(posed.task)).toBe(PRESETS[posed.borrowed ?? preset]);
  return posed.borrowed;
}

test.each([
  ['own rules that show the point', 'bayern', { trick: 'S7 HK', teaches: 'higher-kritische' }, null],
  ['own rules that do not', 'tirol', { trick: 'S7 HK', teaches: 'higher-kritische' }, 'standard'],
  ['a card outside the deck', 'bayern', { trick: 'SA S6', teaches: 'trumpf-beats-plain', fallback: 'tirol' }, 'tirol'],
])('%s', async (_, preset, fields, borrowed) => {
  expect(await posedUnder(preset, specOf('WhichCardWins', fields))).toBe(borrowed);
});

test('the coach decides whether a bid needs the fallback', async () => {
  const spec = specOf('ShouldYouRaise', { hand: 'HK S7 E7 H8 S9', teaches: 'raise' });
  const coach = async ({ position }) => adviceFor([position.rules.kritische.length > 0 ? 'raise' : 'stay']);
  expect([await posedUnder('bayern', spec, coach), await posedUnder('tirol', spec, coach)]).toEqual([null, 'standard']);
});

test('a failing coach is no reason to fall back', async () => {
  const spec = specOf('ShouldYouRaise', { hand: 'HK S7 E7 H8 S9', teaches: 'raise' });
  await expect(posedUnder('tirol', spec)).rejects.toThrow('The coach was asked');
});

test('scores move with the target', () => {
  const score = [
    { from: 'target', plus: -1 },
    { from: 'gespannt', plus: -1 },
  ];
  expect(taskOf(specOf('IsGespannt', { score }), PRESETS['suedtirol-blind']).score).toEqual([17, 15]);
});

test.each(Object.keys(PRESETS))('without an announcement the suit led decides under %s', (preset) => {
  const fields = { schlag: undefined, trumpf: undefined, trick: 'E9 HA EU SO', teaches: 'suit-not-led' };
  const [{ brief, borrowed }] = poseScenario(specOf('WhichCardWins', fields), PRESETS[preset]).candidates;
  expect([brief.evaluation.solution, borrowed]).toEqual([['EU'], null]);
});
