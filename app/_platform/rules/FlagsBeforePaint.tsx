import type { ReactNode } from 'react';
import { SETTING_KEYS } from '@/lib/engine';
import { REGIONAL_DIALECTS } from '@/lib/house/names';
import { FLAGS, FLAG_TESTS } from '@/lib/house/settings/flags';
import { ACTIVE_RULES } from '@/lib/house/stores/active-rules';
import { DIALECTS } from '@/lib/language/dialects';

// The page is built with the defaults' flags, so a setting that an older record lacks keeps those.
const SCRIPT = `try{const a=JSON.parse(localStorage.getItem('${ACTIVE_RULES.key}')).data,r=a.rules,d=document.documentElement.dataset;
d.flags=${JSON.stringify(FLAG_TESTS)}.filter(([f,p,m,...v])=>{const x=p.split('.').reduce((o,k)=>o?.[k],r);return x==null?d.flags.split(' ').includes(f):[x].concat(x).some(y=>v.includes(String(y)))===m}).map(e=>e[0]).join(' ');
d.stored='';if(a.id===null||a.dialect)d.dialect=${JSON.stringify(REGIONAL_DIALECTS)}[a.base];if(Object.keys(a.names).length)d.names='';d.replaced=a.clauses.map(c=>c.replaces).join(' ')}catch{}`;

const hidden = FLAGS.map(
  (flag) => `html:not([data-flags~=${flag}]) [data-if~=${flag}],[data-flags~=${flag}] [data-not~=${flag}]`,
);

const replaced = SETTING_KEYS.map((key) => `[data-replaced~="${key}"] [data-states~="${key}"]`);

const unspoken = DIALECTS.map((dialect) => {
  const reader =
    dialect === 'standard' ? ':is(html:not([data-dialect]),[data-dialect=standard])' : `[data-dialect=${dialect}]`;
  return `${reader} [data-spoken-in]:not([data-spoken-in~=${dialect}])`;
});

// `data-pending` marks text that was built for the default rules and is not yet replaced by the reader's.
const STYLE = `${[...hidden, ...replaced, ...unspoken].join()}{display:none!important}[data-stored] [data-pending],[data-names] [data-built-word]{visibility:hidden}`;

/** Every branch of an `<If>` and every region's `<Word>` is in the HTML. This hides the wrong ones before anything is painted. */
export function FlagsBeforePaint(): ReactNode {
  return (
    <>
      <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
    </>
  );
}
