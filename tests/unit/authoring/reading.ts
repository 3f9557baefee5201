import { getMDXComponent } from 'mdx-bundler/client';
import { createElement, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { FACTS, type Fact } from '@/lib/house/settings/facts';
import { conditionOf, holds, type LessonRules } from '@/lib/house/settings/flags';
import type { Lesson } from '@/lib/authoring/course';
import { KINDS } from '@/lib/scenarios';
import { createSpeaker, type Locale, type Names } from '@/lib/language';
import type { Pattern } from '@/lib/storage/patterns';

export interface Reading {
  prose: string;
  tasks: string[];
}

/** What a reader with these rules gets to see of a lesson. */
export function readLesson(
  lesson: Lesson,
  locale: Locale,
  rules: LessonRules,
  names: Names = {},
  pattern: Pattern = 'tell',
): Reading {
  const { write } = createSpeaker(locale, {}, names);
  const tasks: string[] = [];
  const nothing = (): null => null;
  function task({ id }: { id: string }): null {
    tasks.push(id);
    return null;
  }
  const components = {
    ...Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, task])),
    If: ({ children, ...flags }: { children: ReactNode; not?: string }) =>
      holds(conditionOf(flags), rules) ? children : null,
    InPattern: ({ of, children }: { of: string; children: ReactNode }) =>
      of.split(' ').includes(pattern) ? children : null,
    Rule: ({ of }: { of: Fact }) => write([FACTS[of](rules)].flat().join(', ')),
    Remember: ({ children }: { children: ReactNode }) => children,
    Word: ({ of }: { of: string }) => write(of),
    Usual: ({ of, children }: { of: string; children: ReactNode }) =>
      of.split(' ').some((key) => key in names) ? null : children,
    Term: ({ children }: { children: ReactNode }) => children,
    HouseNote: nothing,
    FreshCards: nothing,
    Cards: nothing,
    KritischeCards: nothing,
    Suits: nothing,
    Patterns: nothing,
    Penalties: nothing,
    HoldFrom: nothing,
    ThumbRules: nothing,
    PlayForTwo: nothing,
    SignChart: nothing,
    RankingExplorer: nothing,
  };
  const html = renderToStaticMarkup(createElement(getMDXComponent(lesson.text[locale].code), { components }));
  return { prose: html.replace(/<\/(p|li|h2)>/g, '\n').replace(/<[^>]*>/g, ''), tasks };
}
