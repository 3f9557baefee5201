import { existsSync, readFileSync } from 'node:fs';
import type { Root } from 'mdast';
import { bundleMDX } from 'mdx-bundler';
import * as z from 'zod/mini';
import { describeIssues } from '@/lib/words/english';
import { checkComponents, type ScenarioUse } from './check-mdx';
import { ContentError } from './content-error';

const frontmatterSchema = z.strictObject({ title: z.string(), summary: z.string() });

export interface LessonText extends z.infer<typeof frontmatterSchema> {
  file: string;
  /** Compiled MDX, for `getMDXComponent` on the server. */
  code: string;
  uses: ScenarioUse[];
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

export async function compileLesson(file: string): Promise<LessonText> {
  if (!existsSync(file))
    throw new ContentError({ file, line: 1 }, 'the course lists this lesson, but the file is missing');
  let tree: Root = { type: 'root', children: [] };
  const keepTree =
    () =>
    (parsed: Root): void => {
      tree = structuredClone(parsed);
    };
  const { code, frontmatter } = await bundleMDX({
    source: readFileSync(file, 'utf8'),
    mdxOptions: (options) => ({ ...options, remarkPlugins: [keepTree, ...(options.remarkPlugins ?? [])] }),
    esbuildOptions: (options) => ({ ...options, logLevel: 'silent' }),
  }).catch((failure: BuildFailure) => {
    throw faultOf(file, failure);
  });
  const meta = frontmatterSchema.safeParse(frontmatter);
  if (!meta.success) throw new ContentError({ file, line: 1 }, describeIssues(meta.error));
  return { ...meta.data, file, code, uses: checkComponents(file, tree) };
}
