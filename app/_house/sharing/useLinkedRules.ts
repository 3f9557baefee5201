import { useMemo, useState } from 'react';
import { useFragment } from '@/app/_platform/browser/useFragment';
import { useRuleSet } from '@/app/_platform/rules/useRules';
import { isShortened, withoutDeviceFields } from '@/app/_house/sheet/sheet-link';
import { RULES_LINK, type RuleSet } from '@/lib/house/rule-set';
import { readLink } from '@/lib/storage/link';

interface Linked {
  /** Empty if the address has none, and null in the HTML. */
  fragment: string | null;
  read: ReturnType<typeof readLink<RuleSet>>;
  shortened: boolean;
}

/** The rule set in the address, or the reader's own if there is none. It changes nothing. */
export function useLinkedRules(): Linked {
  const [own, address] = [useRuleSet(), useFragment()];
  // The header's skip link changes the fragment too, and must not take the linked rules away.
  const [fragment, setFragment] = useState<string | null>(null);
  const wanted = address === 'content' ? (fragment ?? '') : address;
  if (wanted !== fragment) setFragment(wanted);
  const linked = useMemo(() => (fragment ? readLink(RULES_LINK, fragment) : null), [fragment]);
  const read = useMemo(() => linked ?? { data: withoutDeviceFields(own) }, [linked, own]);
  return { fragment, read, shortened: isShortened(fragment ?? '') };
}
