import { writeFileSync } from 'node:fs';
import { deflateSync, strToU8 } from 'fflate';
import { format, resolveConfig } from 'prettier';
import { hasPartners, type Seating } from '@/lib/engine';
import type { StoredWeights } from '@/lib/coach/models/tables-for-two';

export async function store(name: string, seating: Seating, data: unknown): Promise<void> {
  const filepath = `content/coach/${hasPartners(seating) ? '' : 'two/'}${name}.json`;
  writeFileSync(filepath, await format(JSON.stringify(data), { ...(await resolveConfig(filepath)), filepath }));
  console.log(`wrote ${filepath}`);
}

/** Also rounds the weights in memory, so that later fits see what was stored. */
export function storeWeights<Name extends string>(
  file: string,
  seating: Seating,
  step: number,
  names: readonly Name[],
  weightsOf: (name: Name, seating: Seating) => Float32Array,
): Promise<void> {
  const sets = names.map((name): [Name, string] => {
    const steps = Array.from(weightsOf(name, seating), (weight) => Math.round(weight / step));
    weightsOf(name, seating).set(steps.map((count) => count * step));
    return [name, Buffer.from(deflateSync(strToU8(JSON.stringify(steps)), { level: 9 })).toString('base64')];
  });
  return store(file, seating, { step, sets: Object.fromEntries(sets) } satisfies StoredWeights);
}
