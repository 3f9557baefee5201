import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { linkWith, nameOf } from '@/app/_house/sheet/sheet-link';
import { getCourse } from '@/app/_learning/course';
import { Path } from '@/app/_learning/friday/Path';
import { pathOf } from '@/app/_platform/browser/paths';
import { PATH_WORDS, Words, getSpeaker } from '@/app/_platform/language/server';
import { Page } from '@/app/_ui/layout/Page';
import { stepsOf } from '@/lib/authoring/outlines';
import { clubOf, clubParams, type ClubProps } from '../_parts/club';

export const generateStaticParams = clubParams;

export async function generateMetadata(props: ClubProps): Promise<Metadata> {
  const [speaker, club] = await Promise.all([getSpeaker(), clubOf(props)]);
  const title = speaker.t('friday.title') + (club ? ` ${nameOf(club.set, speaker)}` : '');
  return { title, description: speaker.t('friday.description') };
}

export default async function ClubPath(props: ClubProps): Promise<ReactNode> {
  const [{ t, locale }, club, course] = await Promise.all([getSpeaker(), clubOf(props), getCourse()]);
  if (!club) return <Page title={t('friday.title')}>{t('sheet.no-clubs')}</Page>;
  const links = {
    sheet: pathOf(locale, 'clubs', club.id),
    crib: linkWith(club.set, locale, 'crib'),
    path: pathOf(locale, 'clubs', club.id, 'friday'),
  };
  return (
    <Words of={PATH_WORDS}>
      <Path steps={stepsOf(course, locale)} set={club.set} links={links} />
    </Words>
  );
}
