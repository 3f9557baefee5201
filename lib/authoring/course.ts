import { join } from 'node:path';
import { isNode } from 'yaml';
import * as z from 'zod/mini';
import { FLAGS, type Condition } from '@/lib/house/settings/flags';
import { cardSchema } from '@/lib/storage/rules-schema';
import { THEMES } from '@/lib/learning/puzzles/puzzle';
import type { Spec } from '@/lib/scenarios';
import { FIRST_LOCALE, LOCALES, type Locale } from '@/lib/language';
import { describeIssues } from '@/lib/language/english';
import type { ScenarioUse } from './check-mdx';
import { ContentError } from './content-error';
import { PARTS } from '@/lib/learning/lessons/outline';
import { compileLesson, type LessonText } from './lesson-file';
import { checkScenario, readScenarios } from './scenario-files';
import { readYaml } from './yaml-file';

const flag = z.optional(z.enum(FLAGS));

const outlineSchema = z.strictObject({
  /** The `WhichCardWins` scenario of the start page. */
  opener: z.string(),
  lessons: z.array(
    z.strictObject({
      id: z.string(),
      card: cardSchema,
      drills: z._default(z.array(z.enum(THEMES)), []),
      /** The part of the course that begins with this lesson. */
      part: z.optional(z.enum(PARTS)),
      /** A table without this flag is led past the lesson, in the course and on the path. */
      if: flag,
      /** Left out of the course's list. */
      onlyOnPath: z.optional(z.boolean()),
    }),
  ),
  /** The lessons that a first Partie needs, some only where the reader's rules have or lack a flag. */
  path: z._default(z.array(z.strictObject({ id: z.string(), if: flag, not: flag })), []),
});

type Outline = z.infer<typeof outlineSchema>;

export type Lesson = Outline['lessons'][number] & {
  text: Record<Locale, LessonText>;
  /** Scenario ids, in order. */
  tasks: string[];
};

export interface Course {
  opener: string;
  lessons: Lesson[];
  path: { lesson: Lesson; needed: Condition }[];
  specs: Record<string, Spec>;
}

function readOutline(file: string): Outline {
  const { document, placeAt } = readYaml(file);
  function faultAt(path: readonly PropertyKey[], fault: string): ContentError {
    const node = document.getIn(path, true);
    return new ContentError(placeAt(isNode(node) ? node.range?.[0] : 0), fault);
  }
  const outline = outlineSchema.safeParse(document.toJS());
  if (!outline.success) throw faultAt(outline.error.issues[0].path, describeIssues(outline.error));
  const { lessons, path } = outline.data;
  const stray = path.findIndex((step) => !lessons.some(({ id }) => id === step.id));
  if (stray >= 0) throw faultAt(['path', stray], `the path names "${path[stray].id}", which is no lesson`);
  return outline.data;
}

function checkSameTasks(first: LessonText, translation: LessonText): void {
  const describe = (use?: ScenarioUse): string => (use ? `<${use.kind} id="${use.id}">` : 'nothing');
  for (let index = 0; index < Math.max(first.uses.length, translation.uses.length); index++) {
    const [expected, other] = [first.uses.at(index), translation.uses.at(index)];
    if (describe(expected) === describe(other)) continue;
    throw new ContentError(
      other ?? { file: translation.file, line: 1 },
      `has ${describe(other)} where the German lesson has ${describe(expected)}`,
    );
  }
}

function specsFor(folder: string, uses: readonly ScenarioUse[]): Record<string, Spec> {
  const written = readScenarios(folder);
  const specs = new Map<string, Spec>();
  for (const use of uses) {
    const scenario = written.get(use.id);
    if (!scenario) throw new ContentError(use, `there is no scenario "${use.id}" in ${folder}`);
    if (specs.has(use.id)) throw new ContentError(use, `the scenario "${use.id}" is used twice`);
    specs.set(use.id, checkScenario(scenario, use.kind));
  }
  const unused = [...written.values()].find(({ id }) => !specs.has(id));
  if (unused) throw new ContentError(unused, `no lesson uses the scenario "${unused.id}"`);
  return Object.fromEntries(specs);
}

/** Reads and checks every lesson and scenario under `root`. Build time only. */
export async function loadCourse(root = 'content'): Promise<Course> {
  const place = { file: join(root, 'course.yaml'), line: 1 };
  const outline = readOutline(place.file);

  const lessons: Lesson[] = [];
  for (const entry of outline.lessons) {
    const text = {} as Lesson['text'];
    for (const locale of LOCALES)
      text[locale] = await compileLesson(join(root, locale, 'lessons', `${entry.id}.mdx`), locale);
    for (const locale of LOCALES) checkSameTasks(text[FIRST_LOCALE], text[locale]);
    lessons.push({ ...entry, text, tasks: text[FIRST_LOCALE].uses.map((use) => use.id) });
  }
  const { opener } = outline;
  const uses: ScenarioUse[] = [
    { ...place, kind: 'WhichCardWins', id: opener, when: [] },
    ...lessons.flatMap(({ text }) => text[FIRST_LOCALE].uses),
  ];
  const path = outline.path.map((step) => {
    const lesson = lessons[lessons.findIndex(({ id }) => id === step.id)];
    return {
      lesson,
      needed: { all: [lesson.if, step.if].flatMap((each) => each ?? []), none: step.not ? [step.not] : [] },
    };
  });
  return { opener, lessons, path, specs: specsFor(join(root, 'scenarios'), uses) };
}
