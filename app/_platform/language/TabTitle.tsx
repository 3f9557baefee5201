'use client';

import { useEffect } from 'react';
import { tokenWriter } from '@/lib/language';
import { useSpeaker } from './WordsProvider';

function retitle(from: string, to: string): void {
  if (document.title.startsWith(`${from} · `)) document.title = to + document.title.slice(from.length);
}

/** Puts the reader's words into the tab's title, which is built from this text with the standard ones. */
export function TabTitle({ of }: { of: string }): null {
  const { write, locale } = useSpeaker();
  const [built, own] = [tokenWriter(locale, {})(of), write(of)];
  useEffect(() => {
    if (own === built) return;
    retitle(built, own);
    // Next may bring or hydrate a page's title after its content.
    const observer = new MutationObserver(() => retitle(built, own));
    observer.observe(document.head, { childList: true, characterData: true, subtree: true });
    return () => {
      observer.disconnect();
      retitle(own, built);
    };
  }, [built, own]);
  return null;
}
