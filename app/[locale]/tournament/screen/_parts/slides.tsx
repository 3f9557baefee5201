import type { ReactNode } from 'react';
import type { Speaker } from '@/lib/language';
import { drawNote, progressNote, roundLabel } from '@/lib/tournament/labels';
import { publishedOf } from '@/lib/tournament/standings';
import { tournamentOf, type SavedTournament } from '@/lib/tournament/store';
import {
  hasBegun,
  hasResults,
  idleIn,
  isPresent,
  namesOf,
  seatsIn,
  type Tournament,
} from '@/lib/tournament/tournament';
import { StandingsTable } from '../../_parts/standings/StandingsTables';
import { StartNumber } from '../../_parts/StartNumber';
import styles from './Screen.module.css';

export const SHOWS = ['auto', 'plan', 'standings'] as const;
export type Show = (typeof SHOWS)[number];

interface Slides {
  title: string;
  note?: string;
  pages: ReactNode[];
}

const [SEATS_A_PAGE, PLACES_A_PAGE] = [18, 10];

const paged = <Item,>(items: Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, page) => items.slice(page * size, (page + 1) * size));

/** By start number, since each pair looks for itself. Before the first draw it is the entry list. */
function planSlides(tournament: Tournament, index: number, { t, say }: Speaker): Slides {
  const round = tournament.rounds.at(index);
  const idle = round && idleIn(tournament, round);
  const places = new Map([
    ...(round ? seatsIn(round) : []).map(
      ({ number, table }) => [number, t('desk.table', { number: table + 1 })] as const,
    ),
    ...(idle?.numbers.map((number) => [number, t('desk.screen.no-table', { why: idle.why })] as const) ?? []),
  ]);
  const forThird = round?.tables.find(({ third }) => third)?.pairs;
  const listed = tournament.pairs.filter((pair) => isPresent(pair) && (!round || places.has(pair.number)));
  return {
    title: round ? say(roundLabel(round, index)) : t('desk.screen.entered'),
    note: round && drawNote(round).map(say).join(' · '),
    pages: paged(listed, SEATS_A_PAGE).map((pairs, page) => (
      <ul key={page} className={styles.seats} data-few={listed.length <= SEATS_A_PAGE / 2}>
        {pairs.map((pair) => (
          <li key={pair.number}>
            <StartNumber of={pair.number} /> <span>{namesOf(pair)}</span>{' '}
            {forThird?.includes(pair.number) && <small>{t('desk.round.third')}</small>} <b>{places.get(pair.number)}</b>
          </li>
        ))}
      </ul>
    )),
  };
}

function standingsSlides(saved: SavedTournament, { t, say }: Speaker): Slides {
  const standings = publishedOf(saved);
  const listings = standings.listings[0].group === null ? standings.listings.slice(0, 1) : standings.listings;
  const pages = listings.flatMap(({ group, rows }) =>
    paged(rows, PLACES_A_PAGE).map((page) => (
      <StandingsTable key={page[0].number} standings={standings} listing={{ group, rows: page }} />
    )),
  );
  const note = standings.isFinal ? undefined : say(progressNote(tournamentOf(saved)));
  return { title: t('desk.standings.state', { final: standings.isFinal }), note, pages };
}

/** Left to itself, it shows the plan of a round that has not begun, and else the standings. */
export function slidesOf(saved: SavedTournament, show: Show, speaker: Speaker): Slides {
  const tournament = tournamentOf(saved);
  const { rounds } = tournament;
  const fresh = rounds.findLastIndex(hasBegun) + 1;
  const isDue = fresh < rounds.length;
  const wantsPlan = show === 'plan' || (show === 'auto' && isDue);
  return wantsPlan || !hasResults(tournament)
    ? planSlides(tournament, isDue ? fresh : rounds.length - 1, speaker)
    : standingsSlides(saved, speaker);
}
