'use client';

import { useSearchParams } from 'next/navigation';
import { Suspense, useMemo, type ReactNode } from 'react';
import { useSavedRuleSets } from '@/app/_platform/rules/rule-sets';
import { Loading, onDemand } from '@/app/_ui/layout/on-demand';
import { Problem, Waiting } from '@/app/_ui/layout/Page';
import { useFragment } from '@/app/_platform/browser/useFragment';
import { useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { longDate } from '@/lib/house/dates';
import { PRESET_IDS } from '@/lib/house/settings/presets';
import { PRESET_SETS, RULES_LINK, type RuleSet } from '@/lib/house/rule-set';
import { ACTIVE_RULES } from '@/lib/house/stores/active-rules';
import { readLink } from '@/lib/storage/link';
import { versionOf } from '@/lib/house/stores/rule-sets';
import { SelectField } from '@/app/_ui/controls/Fields';
import styles from './Compare.module.css';

const Comparison = onDemand(async () => (await import('./Comparison')).Comparison, Loading);

const LINKED = 'linked';

/** The two tables are in the query, which leaves the fragment to a rule link. */
const pick = (ids: { ours: string; theirs: string }): void =>
  history.replaceState(null, '', `?${new URLSearchParams(ids)}${location.hash}`);

export const Compare = (): ReactNode => (
  <Suspense fallback={<Waiting />}>
    <Tables />
  </Suspense>
);

function Tables(): ReactNode {
  const { t, locale } = useSpeaker();
  const active = useStored(ACTIVE_RULES);
  const saved = useSavedRuleSets();
  const fragment = useFragment();
  const link = useMemo(() => (fragment ? readLink(RULES_LINK, fragment) : null), [fragment]);
  const query = useSearchParams();
  if (fragment === null) return <Waiting />;

  const tables = [
    ...(link && 'data' in link
      ? [{ id: LINKED, set: link.data, version: link.data.date && longDate(link.data.date, locale) }]
      : []),
    ...saved.map((entry) => ({ ...entry, version: versionOf(entry, saved, locale) })),
    ...PRESET_IDS.map((id) => ({ id, set: PRESET_SETS[id], version: undefined })),
  ];
  const nameOf = (set: RuleSet): string => set.name || t(`shell.preset.${set.base}`);
  const tableOf = (wanted?: string | null): (typeof tables)[number] | undefined =>
    tables.find(({ id }) => id === wanted);
  const ours = tableOf(query.get('ours')) ?? tableOf(active.id ?? active.base) ?? tables[0];
  const theirs = tableOf(query.get('theirs')) ?? tables[tables[0] === ours ? 1 : 0];
  const isUnknown = ['ours', 'theirs'].some((side) => query.has(side) && !tableOf(query.get(side)));

  return (
    <>
      {link && 'fault' in link && <Problem>{t(`shell.link.${link.fault}`)}</Problem>}
      {isUnknown && <Problem>{t('compare.unknown-table')}</Problem>}
      <div className={styles.pickers}>
        {(['ours', 'theirs'] as const).map((side) => (
          <SelectField
            key={side}
            label={t(`compare.${side}`)}
            value={{ ours, theirs }[side].id}
            onChange={(id) => pick({ ours: ours.id, theirs: theirs.id, [side]: id })}
          >
            {tables.map(({ id, set, version }) => (
              <option key={id} value={id}>
                {version ? `${nameOf(set)} · ${version}` : nameOf(set)}
              </option>
            ))}
          </SelectField>
        ))}
      </div>
      <Comparison key={`${ours.id} ${theirs.id}`} ours={ours.set} theirs={theirs.set} theirName={nameOf(theirs.set)} />
    </>
  );
}
