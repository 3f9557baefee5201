import { getMDXComponent } from 'mdx-bundler/client';
import type { Metadata } from 'next';
import { createElement, type ReactNode } from 'react';
import { componentsFor } from './_parts/mdx/components';
import { getCourse } from '@/app/_learning/course';
import { ProgressBar } from '@/app/_learning/LessonProgress';
import { Kicker, LessonEnd, type Whereabouts } from './_parts/Navigation';
import styles from './_parts/Prose.module.css';
import { Page } from '@/app/_ui/layout/Page';
import { SCENARIO_WORDS, Words, getSpeaker } from '@/app/_platform/language/server';
import { TabTitle } from '@/app/_platform/language/TabTitle';
import { Word } from '@/app/_platform/language/Word';
import { ThumbExceptions } from '@/app/_scenarios/ThumbExceptions';
import { knowsThumbRules, outlineOf, rowsOf, stepsOf } from '@/lib/authoring/outlines';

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

const signposts = (lessons: Whereabouts['steps']): Whereabouts['steps'] =>
  lessons.map(({ id, written, needed }) => ({ id, written, needed }));

export default async function LessonPage(props: Props): Promise<ReactNode> {
  const [{ locale }, course, index] = await Promise.all([getSpeaker(), getCourse(), indexOf(props)]);
  const lesson = outlineOf(course.lessons[index], locale);
  const [rows, steps] = [rowsOf(course, locale), stepsOf(course, locale)];
  const number = rows.findIndex(({ id }) => id === lesson.id) + 1;
  const at: Whereabouts = {
    lesson,
    course: number > 0 ? { number, total: rows.length, ahead: signposts(rows.slice(number - 1)) } : null,
    steps: steps.some(({ id }) => id === lesson.id) ? signposts(steps) : [],
  };
  const { code } = course.lessons[index].text[locale];
  const isForTwo = lesson.tasks.some(({ id }) => course.specs[id].players);
  // The MDX runs here, at build time; the browser gets only its result.
  const text = createElement(getMDXComponent(code), {
    components: componentsFor(course, lesson),
  });
  return (
    <Words of={['lesson', 'friday', 'trainer', 'theme', ...SCENARIO_WORDS, ...(isForTwo ? (['two'] as const) : [])]}>
      <TabTitle of={lesson.written.title} />
      <ProgressBar lesson={lesson} sticky />
      <Page
        kicker={<Kicker at={at} />}
        title={<Word of={lesson.written.title} />}
        lead={<Word of={lesson.written.summary} />}
      >
        <ThumbExceptions areNamed={knowsThumbRules(course, lesson.id)}>
          <article className={styles.prose}>{text}</article>
        </ThumbExceptions>
        <LessonEnd at={at} />
      </Page>
    </Words>
  );
}
