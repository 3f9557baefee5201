import type { Rules } from '@/lib/engine';

const RULE_SETS_KEPT = 16;
const recent = new Map<string, Rules>();
const canonical = new WeakMap<Rules, Rules>();

/** Caches hang on a rule record's identity, but a worker gets a fresh copy with every question. */
export function sharedRules(rules: Rules): Rules {
  const known = canonical.get(rules);
  if (known) return known;
  const key = JSON.stringify(rules);
  const shared = recent.get(key) ?? rules;
  recent.delete(key);
  recent.set(key, shared);
  if (recent.size > RULE_SETS_KEPT) recent.delete([...recent.keys()][0]);
  canonical.set(rules, shared);
  return shared;
}

/** Computes a value once for each rule set. */
export function perRules<T>(compute: (rules: Rules) => T): (rules: Rules) => T {
  const values = new WeakMap<Rules, T>();
  return (given) => {
    const rules = sharedRules(given);
    if (!values.has(rules)) values.set(rules, compute(rules));
    return values.get(rules) as T;
  };
}
