'use client';

import { createContext, use, useMemo, type ReactNode } from 'react';
import { useStored } from '@/app/_platform/storage/useStored';
import { playersAt, type Players, type Seating } from '@/lib/engine';
import { namesOf } from '@/lib/house/names';
import { ACTIVE_RULES, ruleSetOf } from '@/lib/house/stores/active-rules';
import { createSpeaker, type Locale, type Messages, type Names, type Speaker } from '@/lib/language';

interface Words {
  messages: Messages;
  names: Names;
  players?: Players;
  speaker: Speaker;
}

const WordsContext = createContext<Words | null>(null);

interface Props {
  locale: Locale;
  messages: Messages;
  /** By default those of the provider above, and at the top the active rule set's. */
  names?: Names;
  players?: Players;
  children: ReactNode;
}

export function WordsProvider({ locale, messages, names: own, players: seated, children }: Props): ReactNode {
  const outer = use(WordsContext);
  const active = namesOf(ruleSetOf(useStored(ACTIVE_RULES)));
  const [inherited, names] = [outer?.messages, own ?? outer?.names ?? active];
  const players = seated ?? outer?.players;
  // Equal names keep the speaker, so a change of other rules restarts nothing that depends on it.
  const written = JSON.stringify(names);
  const words = useMemo(() => {
    const [all, kept] = [{ ...inherited, ...messages }, JSON.parse(written) as Names];
    return { messages: all, names: kept, players, speaker: createSpeaker(locale, all, kept, players) };
  }, [locale, inherited, messages, written, players]);
  return <WordsContext value={words}>{children}</WordsContext>;
}

function useWords(): Words {
  const words = use(WordsContext);
  if (!words) throw new Error('useSpeaker needs <Words> above it');
  return words;
}

export const useSpeaker = (): Speaker => useWords().speaker;
export const useNames = (): Names => useWords().names;

/** Everything below speaks with these names instead of the reader's; `{}` gives the standard words. */
export function LocalNames({ names, children }: { names: Names; children: ReactNode }): ReactNode {
  const { messages, speaker } = useWords();
  return (
    <WordsProvider locale={speaker.locale} messages={messages} names={names}>
      {children}
    </WordsProvider>
  );
}

/** Everything below speaks to somebody at this table. For two players the page needs the namespace `two`. */
export function Seated({ at, children }: { at: Seating; children: ReactNode }): ReactNode {
  const { messages, speaker } = useWords();
  return (
    <WordsProvider locale={speaker.locale} messages={messages} players={playersAt(at)}>
      {children}
    </WordsProvider>
  );
}
