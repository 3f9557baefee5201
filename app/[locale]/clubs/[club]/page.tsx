import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { DeferredSheetView } from '@/app/_house/sharing/DeferredSheetView';
import { nameOf } from '@/app/_house/sheet/sheet-link';
import { Page } from '@/app/_ui/layout/Page';
import { pathOf, withBase } from '@/app/_platform/browser/paths';
import { SHEET_WORDS, Words, getSpeaker } from '@/app/_platform/language/server';
import { loadClubs, type Club } from '@/lib/authoring/clubs';

interface Props {
  params: Promise<{ club: string }>;
}

// A static export refuses a route without any page, so an empty folder gets one that says it is empty.
const NO_CLUB = 'none';

export async function generateStaticParams(): Promise<{ club: string }[]> {
  const clubs = await loadClubs();
  return clubs.length > 0 ? clubs.map(({ id }) => ({ club: id })) : [{ club: NO_CLUB }];
}

async function clubOf({ params }: Props): Promise<Club | undefined> {
  const { club } = await params;
  return (await loadClubs()).find(({ id }) => id === club);
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const [speaker, club] = await Promise.all([getSpeaker(), clubOf(props)]);
  const title = club ? nameOf(club.set, speaker) : speaker.t('sheet.form.sheet');
  return { title, description: speaker.t('sheet.description') };
}

export default async function ClubPage(props: Props): Promise<ReactNode> {
  const [{ t, locale }, club] = await Promise.all([getSpeaker(), clubOf(props)]);
  if (!club) return <Page title={t('sheet.form.sheet')}>{t('sheet.no-clubs')}</Page>;
  return (
    <Words of={SHEET_WORDS}>
      <DeferredSheetView set={club.set} home={withBase(pathOf(locale, 'clubs', club.id))} />
    </Words>
  );
}
