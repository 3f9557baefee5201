import { existsSync, readFileSync } from 'node:fs';
import type { Root } from 'mdast';
import { bundleMDX } from 'mdx-bundler';
import * as z from 'zod/mini';
import { tokenWriter, type Locale } from '@/lib/language';
import { describeIssues } from '@/lib/language/english';
import { checkComponents, type ScenarioUse } from './check-mdx';
import { ContentError } from './content-error';
import type { Passage } from '@/lib/learning/lessons/friday-path';
import type { LessonOutline } from '@/lib/learning/lessons/outline';
import { markTerms } from './glossary-terms';
import { markWords, splitAtTokens } from './local-words';
import { passagesOf } from './passages';

const frontmatterSchema = z.strictObject({ title: z.string(), summary: z.string() });

export interface LessonText extends z.infer<typeof frontmatterSchema> {
  file: string;
  written: LessonOutline['written'];
  /** Compiled MDX, for `getMDXComponent` on the server. */
  code: string;
  uses: ScenarioUse[];
  passages: Passage[];
}

interface BuildFailure {
  errors?: { text: string; location?: { line: number } | null }[];
  /** Set by the frontmatter's parser, which counts lines from 0. */
  mark?: { line: number };
  reason?: string;
}

function faultOf(file: string, failure: BuildFailure): ContentError {
  const [error] = failure.errors ?? [];
  if (!error) return new ContentError({ file, line: (failure.mark?.line ?? 0) + 1 }, failure.reason ?? String(failure));
  // MDX gives an unclosed tag no location, but names it in the text, as in "(10:1-10:11)".
  const line = error.location?.line || Number(/\((\d+):\d+-/.exec(error.text)?.[1] ?? 1);
  return new ContentError({ file, line }, error.text);
}

export async function compileLesson(file: string, locale: Locale): Promise<LessonText> {
  if (!existsSync(file))
    throw new ContentError({ file, line: 1 }, 'the course lists this lesson, but the file is missing');
  let tree: Root = { type: 'root', children: [] };
  // Thrown inside the bundler, it would lose its line.
  let wordFault: unknown;
  const prepare =
    () =>
    (parsed: Root): void => {
      tree = structuredClone(parsed);
      try {
        markWords(file, locale, parsed);
        markTerms(locale, parsed);
      } catch (fault) {
        wordFault = fault;
      }
    };
  const source = readFileSync(file, 'utf8');
  const { code, frontmatter } = await bundleMDX({
    source,
    mdxOptions: (options) => ({ ...options, remarkPlugins: [prepare, ...(options.remarkPlugins ?? [])] }),
    esbuildOptions: (options) => ({ ...options, logLevel: 'silent' }),
  }).catch((failure: BuildFailure) => {
    throw faultOf(file, failure);
  });
  const meta = frontmatterSchema.safeParse(frontmatter);
  if (!meta.success) throw new ContentError({ file, line: 1 }, describeIssues(meta.error));
  if (wordFault) throw wordFault;
  const [title, summary] = (['title', 'summary'] as const).map((field) => {
    const line = source.split('\n').findIndex((text) => text.startsWith(`${field}:`)) + 1;
    return splitAtTokens(meta.data[field], locale, { file, line }).join('');
  });
  const standard = tokenWriter(locale);
  return {
    title: standard(title),
    summary: standard(summary),
    written: { title, summary },
    file,
    code,
    uses: checkComponents(file, tree),
    passages: passagesOf(tree),
  };
}
