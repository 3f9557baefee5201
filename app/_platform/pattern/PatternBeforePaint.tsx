import type { ReactNode } from 'react';
import { DEFAULT_PATTERN, REGIONAL_PATTERNS } from '@/lib/house/pattern';
import { ACTIVE_RULES } from '@/lib/house/stores/active-rules';
import { SETTINGS } from '@/lib/storage/display-settings';
import { PATTERNS, type Pattern } from '@/lib/storage/patterns';
import { CARD_WIDTHS } from './pictures';

// The same choice as `shownPattern`, for a page that is not running yet.
const SCRIPT = `{const g=k=>{try{return JSON.parse(localStorage.getItem(k)).data}catch{}},
a=g('${ACTIVE_RULES.key}'),s=g('${SETTINGS.key}')?.switched,
t=a?.pattern??${JSON.stringify(REGIONAL_PATTERNS)}[a?.base]??'${DEFAULT_PATTERN}',p=s?.from===t?s.to:t;
if(${JSON.stringify(PATTERNS)}.includes(p))document.documentElement.dataset.pattern=p}`;

// `var(--tell, X)` is X under the Tell pattern and empty under the others. The nearest `data-pattern` decides.
function variablesOf(pattern: Pattern): string {
  const switches = PATTERNS.map((each) => `--${each}:${each === pattern ? 'initial' : ' '};`);
  return `{${switches.join('')}--slim:${CARD_WIDTHS[pattern] / CARD_WIDTHS.tell}}`;
}

const STYLE = [
  `html${variablesOf(DEFAULT_PATTERN)}`,
  ...PATTERNS.map((pattern) => `[data-pattern=${pattern}]${variablesOf(pattern)}`),
  `html:not([data-pattern]) [data-only]:not([data-only~=${DEFAULT_PATTERN}]){display:none!important}`,
  ...PATTERNS.map((each) => `html[data-pattern=${each}] [data-only]:not([data-only~=${each}]){display:none!important}`),
].join('');

/** Names the reader's pattern on `<html>` before anything is painted, so that no other is shown or fetched. */
export function PatternBeforePaint(): ReactNode {
  return (
    <>
      <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
    </>
  );
}
