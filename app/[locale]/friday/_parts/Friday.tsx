'use client';

import { useEffect, useRef, useState, type ReactNode } from 'react';
import { HostQuestions, RegionPicker } from '@/app/_house/RegionPicker';
import { useLinkedRules } from '@/app/_house/sharing/useLinkedRules';
import { linkWith } from '@/app/_house/sheet/sheet-link';
import { Path } from '@/app/_learning/friday/Path';
import { pathOf } from '@/app/_platform/browser/paths';
import { setFragment } from '@/app/_platform/browser/useFragment';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { useStored } from '@/app/_platform/storage/useStored';
import { Button } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { Page, Problem, Waiting } from '@/app/_ui/layout/Page';
import { DEFAULT_PRESET } from '@/lib/house/settings/presets';
import { ACTIVE_RULES } from '@/lib/house/stores/active-rules';
import type { Step } from '@/lib/learning/lessons/friday-path';

/** The path under the rules in the address, or else under the reader's. A reader without any is asked first. */
export function Friday({ steps }: { steps: readonly Step[] }): ReactNode {
  const { t, locale } = useSpeaker();
  const { fragment, read, shortened } = useLinkedRules();
  const { chosen, id, base } = useStored(ACTIVE_RULES);
  const [isChanging, setIsChanging] = useState(false);
  const isAsking = !fragment && (!chosen || isChanging);
  const top = useRef<HTMLDivElement>(null);

  // The router looks for an element that the fragment names, and leaves the last page's scroll when there is none.
  useEffect(() => void window.scrollTo(0, 0), []);

  /** Question and path take each other's place, and the button that had the focus goes with them. */
  function turnTo(next: 'question' | 'path'): void {
    setIsChanging(next === 'question');
    window.scrollTo(0, 0);
    top.current?.focus({ preventScroll: true });
  }

  function view(): ReactNode {
    if (fragment === null) {
      return (
        <Page title={t('friday.title')}>
          <Waiting />
        </Page>
      );
    }
    if ('fault' in read) {
      return (
        <Page title={t('friday.title')}>
          <Problem>{t(`shell.link.${read.fault}`)}</Problem>
          {/* The router would not tell the page that only its fragment went. */}
          <Button className="at-start" onClick={() => setFragment('', 'push')}>
            {t('friday.without-link')}
          </Button>
        </Page>
      );
    }
    if (isAsking) {
      return (
        <Page title={t('friday.title')} lead={t('friday.ask')}>
          <h2>{t('region.title')}</h2>
          <RegionPicker onChosen={() => turnTo('path')} />
        </Page>
      );
    }
    const linked = (...parts: string[]): string =>
      fragment ? `${pathOf(locale, ...parts)}#${fragment}` : linkWith(read.data, locale, ...parts);
    const isHandedOver = fragment !== '' || id !== null;
    const links = isHandedOver
      ? { sheet: linked('rules', 'sheet'), crib: linked('crib'), path: linked('friday') }
      : undefined;
    return (
      <Path key={fragment} steps={steps} set={read.data} shortened={shortened} links={links}>
        {!isHandedOver && base === DEFAULT_PRESET && <HostQuestions />}
        {!fragment && (
          <Button className="at-start" onClick={() => turnTo('question')}>
            <Icon name="place" /> {t('friday.elsewhere')}
          </Button>
        )}
      </Path>
    );
  }

  return (
    <div ref={top} tabIndex={-1}>
      {view()}
    </div>
  );
}
