import { writeFileSync } from 'node:fs';
import { deflateSync, strToU8 } from 'fflate';
import { format, resolveConfig } from 'prettier';
import type { StoredWeights } from '@/lib/coach/models/weights';

export async function store(name: string, data: unknown): Promise<void> {
  const filepath = `content/coach/${name}.json`;
  writeFileSync(filepath, await format(JSON.stringify(data), { ...(await resolveConfig(filepath)), filepath }));
  console.log(`wrote ${filepath}`);
}

/** Also rounds the weights in memory, so that later fits see what was stored. */
export function storeWeights<Name extends string>(
  file: string,
  step: number,
  names: readonly Name[],
  weightsOf: (name: Name) => Float32Array,
): Promise<void> {
  const sets = names.map((name): [Name, string] => {
    const steps = Array.from(weightsOf(name), (weight) => Math.round(weight / step));
    weightsOf(name).set(steps.map((count) => count * step));
    return [name, Buffer.from(deflateSync(strToU8(JSON.stringify(steps)), { level: 9 })).toString('base64')];
  });
  return store(file, { step, sets: Object.fromEntries(sets) } satisfies StoredWeights);
}
