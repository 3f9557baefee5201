import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { DeferredSheetView } from '@/app/_house/sharing/DeferredSheetView';
import { nameOf } from '@/app/_house/sheet/sheet-link';
import { Page } from '@/app/_ui/layout/Page';
import { pathOf } from '@/app/_platform/browser/paths';
import { SHEET_WORDS, Words, getSpeaker } from '@/app/_platform/language/server';
import { clubOf, clubParams, type ClubProps } from './_parts/club';

export const generateStaticParams = clubParams;

export async function generateMetadata(props: ClubProps): Promise<Metadata> {
  const [speaker, club] = await Promise.all([getSpeaker(), clubOf(props)]);
  const title = club ? nameOf(club.set, speaker) : speaker.t('sheet.form.sheet');
  return { title, description: speaker.t('sheet.description') };
}

export default async function ClubPage(props: ClubProps): Promise<ReactNode> {
  const [{ t, locale }, club] = await Promise.all([getSpeaker(), clubOf(props)]);
  if (!club) return <Page title={t('sheet.form.sheet')}>{t('sheet.no-clubs')}</Page>;
  return (
    <Words of={SHEET_WORDS}>
      <DeferredSheetView set={club.set} home={pathOf(locale, 'clubs', club.id)} />
    </Words>
  );
}
