'use client';

import type { ReactNode } from 'react';
import { useIsLive } from '@/app/_platform/storage/useStored';
import { tokenWriter, type Names } from '@/lib/language';
import { DIALECTS, DIALECT_NAMES } from '@/lib/language/dialects';
import type { NameKey } from '@/lib/language/name-keys';
import { useNames, useSpeaker } from './WordsProvider';

/** The HTML holds each region's wording, and `FlagsBeforePaint` shows one. A club's own names need the page to run. */
function InEachDialect({ textIn }: { textIn: (names: Names) => string }): ReactNode {
  const texts = DIALECTS.map((dialect) => textIn(DIALECT_NAMES[dialect]));
  return [...new Set(texts)].map((text, _, { length }) => (
    <span
      key={text}
      data-built-word
      data-spoken-in={length > 1 ? DIALECTS.filter((_, index) => texts[index] === text).join(' ') : undefined}
    >
      {text}
    </span>
  ));
}

/** Our own text in the reader's words. */
export function Word({ of }: { of: string }): ReactNode {
  const [{ write, locale }, isLive] = [useSpeaker(), useIsLive()];
  if (isLive) return <span>{write(of)}</span>;
  return <InEachDialect textIn={(names) => tokenWriter(locale, names)(of)} />;
}

/** A remark that makes sense only with the standard words, such as a pun. */
export function Usual({ of, children }: { of: string; children: ReactNode }): ReactNode {
  const [names, isLive] = [useNames(), useIsLive()];
  const fits = (spoken: Names): boolean => !of.split(' ').some((key) => spoken[key as NameKey]);
  if (isLive) return fits(names) && <span>{children}</span>;
  return (
    <span data-built-word data-spoken-in={DIALECTS.filter((dialect) => fits(DIALECT_NAMES[dialect])).join(' ')}>
      {children}
    </span>
  );
}
