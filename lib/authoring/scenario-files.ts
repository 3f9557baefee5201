import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isMap, isScalar } from 'yaml';
import * as z from 'zod/mini';
import { RuleError, attempt } from '@/lib/engine';
import { DEFAULT_PRESET, PRESETS, PRESET_IDS } from '@/lib/house/settings/presets';
import { KINDS, briefOf, taskOf, type KindName, type Spec } from '@/lib/scenarios';
import { writtenText, type WrittenPosition } from '@/lib/scenarios/written';
import { describeIssues, describeRuleError } from '@/lib/language/english';
import { ContentError, type Place } from './content-error';
import { readYaml } from './yaml-file';

/** A scenario before a lesson says which kind it is. */
export interface WrittenScenario extends Place {
  id: string;
  fields: unknown;
}

function scenariosIn(file: string): WrittenScenario[] {
  const { document, placeAt } = readYaml(file);
  if (!isMap(document.contents)) throw new ContentError(placeAt(), 'expected scenarios as "id: { … }"');
  const written: Record<string, unknown> = document.toJS();
  return document.contents.items.map(({ key }) => {
    const id = isScalar(key) ? String(key.value) : '';
    const place = placeAt(key.range[0]);
    if (!/^[a-z][a-z0-9-]*$/.test(id))
      throw new ContentError(place, `"${id}" is no id: use small letters, digits and hyphens`);
    return { ...place, id, fields: written[id] };
  });
}

export function readScenarios(folder: string): Map<string, WrittenScenario> {
  const scenarios = new Map<string, WrittenScenario>();
  const files = readdirSync(folder).filter((name) => name.endsWith('.yaml'));
  for (const scenario of files.sort().flatMap((name) => scenariosIn(join(folder, name)))) {
    const earlier = scenarios.get(scenario.id);
    if (earlier)
      throw new ContentError(scenario, `the id "${scenario.id}" is already used at ${earlier.file}:${earlier.line}`);
    scenarios.set(scenario.id, scenario);
  }
  return scenarios;
}

const COMMON_FIELDS = {
  teaches: writtenText,
  fallback: z.optional(z.enum(PRESET_IDS)),
  players: z.optional(z.literal(2)),
};

/** Checks the fields, and that the position is possible and teaches what it says under its fallback. */
export function checkScenario(written: WrittenScenario, kind: KindName): Spec {
  const fault = (cause: string): ContentError => new ContentError(written, `${written.id}: ${cause}`);
  const checked = attempt(() => {
    const fields = KINDS[kind].written;
    const parsed = z.strictObject({ ...COMMON_FIELDS, ...fields }).safeParse(written.fields);
    if (!parsed.success) throw fault(describeIssues(parsed.error));
    const spec = { ...parsed.data, kind } as Spec & WrittenPosition;
    if ('trumpf' in fields && !spec.schlag !== !spec.trumpf) throw fault('give both schlag and trumpf, or neither');
    if (spec.deal ? spec.hand : spec.open) throw fault('give either hand, or deal with or without open');
    const preset = spec.fallback ?? DEFAULT_PRESET;
    const { evaluation } = briefOf(taskOf(spec, PRESETS[preset]));
    // What only the coach can tell is left to the content test.
    if ('teaches' in evaluation && !evaluation.teaches.includes(spec.teaches)) {
      throw fault(`under ${preset} it teaches ${evaluation.teaches.join(', ') || 'nothing'}, not ${spec.teaches}`);
    }
    return spec;
  });
  if (checked instanceof RuleError) throw fault(describeRuleError(checked));
  return checked;
}
