import { RuleError, SETTING_KEYS, attempt, type SettingKey } from '@/lib/engine';
import { applies } from '@/lib/house/settings/applies';
import { DEFAULT_PRESET, PRESETS, type PresetId } from '@/lib/house/settings/presets';
import { taskOf, type Spec } from '@/lib/scenarios/registry';
import { settingsBehind } from '@/lib/scenarios/rests-on';
import type { Course } from './course';

/** Between them and a scenario's fallback, nearly every setting applies. */
const TRIED: readonly PresetId[] = ['bayern', 'suedtirol'];

const known = new Map<string, SettingKey[]>();

/** The settings that a scenario rests on at some table. A page must know them before it knows the reader's rules. */
export function settingsOfSpec(spec: Spec): SettingKey[] {
  const id = JSON.stringify(spec);
  const settings = known.get(id) ?? findSettings(spec);
  known.set(id, settings);
  return settings;
}

function findSettings(spec: Spec): SettingKey[] {
  const found = new Set<SettingKey>();
  for (const preset of new Set([spec.fallback ?? DEFAULT_PRESET, ...TRIED])) {
    const task = attempt(() => taskOf(spec, PRESETS[preset]));
    const open = SETTING_KEYS.filter((key) => !found.has(key) && applies(PRESETS[preset], key));
    if (!(task instanceof RuleError)) for (const key of settingsBehind(task, open)) found.add(key);
  }
  return [...found];
}

/** Leaves each task out for a club whose clause replaces a setting that it rests on. It changes the course in place. */
export function guardTasks(course: Course): Course {
  for (const { uses } of course.lessons.flatMap(({ text }) => Object.values(text)))
    for (const use of uses) {
      const states = settingsOfSpec(course.specs[use.id]);
      if (states.length > 0) use.when.push({ all: [], none: [], states });
    }
  return course;
}
