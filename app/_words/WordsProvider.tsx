'use client';

import { createContext, use, useMemo, type ReactNode } from 'react';
import { createSpeaker, type Locale, type Messages, type Speaker } from '@/lib/words';

const WordsContext = createContext<{ messages: Messages; speaker: Speaker } | null>(null);

interface Props {
  locale: Locale;
  messages: Messages;
  children: ReactNode;
}

export function WordsProvider({ locale, messages, children }: Props): ReactNode {
  const outer = use(WordsContext)?.messages;
  const words = useMemo(() => {
    const all = { ...outer, ...messages };
    return { messages: all, speaker: createSpeaker(locale, all) };
  }, [locale, outer, messages]);
  return <WordsContext value={words}>{children}</WordsContext>;
}

export function useSpeaker(): Speaker {
  const words = use(WordsContext);
  if (!words) throw new Error('useSpeaker needs <Words> above it');
  return words.speaker;
}
