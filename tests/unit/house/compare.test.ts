import { describe, expect, it } from 'vitest';
import { checkRules } from '@/lib/engine';
import { differingSettings, findExample, guestQuiz } from '@/lib/house/compare';
import { PROBES } from '@/lib/house/compare/probes';
import { PRESETS, PRESET_IDS } from '@/lib/house/presets';
import { withSetting } from '@/lib/house/settings';
import { briefOf } from '@/lib/scenarios';
import { LOCALES, createSpeaker } from '@/lib/words';
import { messagesFor } from '@/lib/words/catalog';

const speakers = LOCALES.map((locale) => createSpeaker(locale, messagesFor(locale)));

/** A preset under which the setting applies, and another value for it. */
const CHANGES = {
  deck: ['standard', 36],
  kritische: ['standard', ['S7', 'HK', 'E7']],
  weli: ['standard', 'trumpf'],
  weliAsSchlag: ['standard', false],
  guter: ['standard', true],
  target: ['standard', 15],
  'follow.when': ['bayern', 'rechte-led'],
  'follow.kritischRechte': ['bayern', true],
  'follow.who': ['tirol', 'announcers'],
  'follow.mayKeep': ['tirol', ['rechte']],
  'follow.linkeAllowed': ['tirol', false],
  'follow.endsAfterKritisch': ['bayern', false],
  'bidding.from': ['standard', 'first-card'],
  'bidding.who': ['standard', 'on-turn'],
  'bidding.max': ['standard', 4],
  'bidding.lastTrickLimit': ['standard', true],
  'gespannt.within': ['standard', 3],
  'gespannt.effect': ['standard', 'hold-or-go'],
  'gespannt.value': ['standard', 4],
  'gespannt.minLead': ['standard', 3],
  'gespannt.trailingMayBid': ['standard', true],
  'gespannt.mayCounter': ['tirol', false],
  schlecken: ['bayern', false],
  maschine: ['bayern', false],
  schneiderDouble: ['tirol', false],
};

describe('comparing two tables', () => {
  it.each(Object.keys(PROBES))('finds a situation that turns on %s alone', (key) => {
    const [preset, value] = CHANGES[key];
    const [ours, theirs] = [PRESETS[preset], checkRules(withSetting(PRESETS[preset], key, value))];
    expect(differingSettings(ours, theirs)).toEqual([key]);
    const example = findExample(key, ours, theirs);
    for (const { say } of speakers) expect(say(example.ours.lines)).not.toBe(say(example.theirs.lines));
  });

  it('passes over a setting that has no effect', () => {
    expect(differingSettings(PRESETS.tirol, checkRules({ ...PRESETS.tirol, maschine: true }))).toEqual([]);
    expect(differingSettings(PRESETS.tirol, PRESETS.bayern)).toContain('maschine');
  });

  it.each(PRESET_IDS.filter((id) => id !== 'bayern'))(
    'quizzes a Bavarian at %s only where the answer from home is wrong',
    (id) => {
      const [ours, theirs] = [PRESETS.bayern, PRESETS[id]];
      const examples = differingSettings(ours, theirs).flatMap((key) => findExample(key, ours, theirs) ?? []);
      const [atHome, away] = [guestQuiz(examples, ours), guestQuiz(examples, theirs)];
      expect(away.length).toBeGreaterThan(1);
      away.forEach((task, index) =>
        expect(briefOf(task).evaluation.judge(briefOf(atHome[index]).evaluation.solution).right).toBe(false),
      );
    },
  );
});
