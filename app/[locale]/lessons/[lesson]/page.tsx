import { getMDXComponent } from 'mdx-bundler/client';
import type { Metadata } from 'next';
import { createElement, type ReactNode } from 'react';
import { componentsFor } from './_parts/mdx/components';
import { rowsOf, getCourse } from '@/app/_learning/course';
import { LessonEnd, ProgressBar } from '@/app/_learning/LessonProgress';
import styles from './_parts/Prose.module.css';
import { Page } from '@/app/_ui/layout/Page';
import { SCENARIO_WORDS, Words, getSpeaker } from '@/app/_platform/language/server';
import { Word } from '@/app/_platform/language/Word';

interface Props {
  params: Promise<{ lesson: string }>;
}

export const generateStaticParams = async (): Promise<{ lesson: string }[]> =>
  (await getCourse()).lessons.map(({ id }) => ({ lesson: id }));

async function indexOf({ params }: Props): Promise<number> {
  const { lesson } = await params;
  return (await getCourse()).lessons.findIndex(({ id }) => id === lesson);
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { locale } = await getSpeaker();
  const { title, summary } = (await getCourse()).lessons[await indexOf(props)].text[locale];
  return { title, description: summary };
}

export default async function LessonPage(props: Props): Promise<ReactNode> {
  const [{ t, locale }, course, index] = await Promise.all([getSpeaker(), getCourse(), indexOf(props)]);
  const entries = rowsOf(course, locale);
  const lesson = entries[index];
  const later = entries.slice(index + 1).map(({ id, written, shortPath }) => ({ id, written, shortPath }));
  const { code } = course.lessons[index].text[locale];
  // The MDX runs here, at build time; the browser gets only its result.
  const text = createElement(getMDXComponent(code), {
    components: componentsFor(course, lesson),
  });
  return (
    <Words of={['lesson', 'trainer', 'theme', ...SCENARIO_WORDS]}>
      <ProgressBar lesson={lesson} sticky />
      <Page
        kicker={t('lesson.kicker', { number: index + 1, total: entries.length })}
        title={<Word of={lesson.written.title} />}
        lead={<Word of={lesson.written.summary} />}
      >
        <article className={styles.prose}>{text}</article>
        <LessonEnd lesson={lesson} later={later} />
      </Page>
    </Words>
  );
}
