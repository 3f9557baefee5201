import { createContext, use, useEffect, useState, type RefObject } from 'react';
import { download } from '@/app/_platform/browser/download';
import { setFragment } from '@/app/_platform/browser/useFragment';
import { storeOf, useStored } from '@/app/_platform/storage/useStored';
import { slugOf } from '@/lib/house/text';
import type { Line } from '@/lib/language';
import type { DeskEvent } from '@/lib/tournament/events';
import { attempt } from '@/lib/tournament/refusal';
import { DESK_DRAFTS, TOURNAMENTS, recorded, tournamentOf, type SavedTournament } from '@/lib/tournament/store';
import { pairsByNumber, namesOf, type Tournament } from '@/lib/tournament/tournament';

export const DeskContext = createContext<SavedTournament | null>(null);

/** Starts from what is stored now, which another window may have changed. */
export const changeSaved = (id: string, change: (saved: SavedTournament) => SavedTournament): void =>
  storeOf(TOURNAMENTS).update((all) => all.map((saved) => (saved.id === id ? change(saved) : saved)));

interface Desk {
  saved: SavedTournament;
  tournament: Tournament;
  /** The address is `#ID/TAB/…`, so a reload and Back return to the same place. */
  go: (...place: (string | number)[]) => void;
}

export function useDesk(): Desk {
  const saved = use(DeskContext);
  if (!saved) throw new Error('useDesk needs a tournament above it');
  return {
    saved,
    tournament: tournamentOf(saved),
    go: (...place) => setFragment([saved.id, ...place].join('/'), 'push'),
  };
}

interface Acting {
  /** Records what the command makes of the tournament, or returns why it was refused. */
  act: (command: (tournament: Tournament) => DeskEvent) => Line | null;
  /** The last refusal, until the tournament changes. */
  refusal: Line | null;
}

export function useActing(): Acting {
  const { saved } = useDesk();
  const [refused, setRefused] = useState<{ cause: Line; of: SavedTournament } | null>(null);
  function act(command: (tournament: Tournament) => DeskEvent): Line | null {
    const outcome = attempt(() => changeSaved(saved.id, (now) => recorded(now, command(tournamentOf(now)))));
    const cause = 'refused' in outcome ? outcome.refused : null;
    setRefused(cause && { cause, of: saved });
    return cause;
  }
  return { act, refusal: refused?.of === saved ? refused.cause : null };
}

interface Draft {
  fields: Partial<Record<string, string>>;
  put: (fields: Record<string, string>) => void;
  clear: () => void;
}

export function draftOf(id: string, form: string): Omit<Draft, 'fields'> {
  const [key, { update }] = [`${id}/${form}`, storeOf(DESK_DRAFTS)];
  return {
    put: (fields) => update((drafts) => ({ ...drafts, [key]: { ...drafts[key], ...fields } })),
    clear: () => update((drafts) => Object.fromEntries(Object.entries(drafts).filter(([each]) => each !== key))),
  };
}

/** What is typed into a form outlasts a reload and a look at another tab. */
export function useDraft(form: string): Draft {
  const id = use(DeskContext)?.id ?? '';
  return { fields: useStored(DESK_DRAFTS)[`${id}/${form}`] ?? {}, ...draftOf(id, form) };
}

export function focusField(within: Element | null, name: string): void {
  const field = within?.querySelector<HTMLInputElement>(`[name="${name}"]`);
  field?.focus();
  field?.select();
}

/** Typing can start at once. Not on a phone, where it would throw the keyboard over the page. */
export function useFirstFocus(form: RefObject<HTMLFormElement | null>, name: string): void {
  useEffect(() => void (matchMedia('(pointer: fine)').matches && focusField(form.current, name)), [form, name]);
}

/** "7 Sepp / Resi", for a sentence or a button. */
export function pairLabels(tournament: Tournament): (number: number) => string {
  const pairs = pairsByNumber(tournament);
  return (number) => `${number}\u00a0${namesOf(pairs.get(number) ?? { players: ['', ''] })}`;
}

export const downloadAs = ({ name }: Tournament, ending: 'json' | 'csv', text: string): void =>
  download(`watten-${slugOf(name) || 'turnier'}.${ending}`, ending === 'csv' ? 'text/csv' : 'application/json', text);
