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
    const [error] = failure.errors ?? [];
    throw new ContentError({ file, line: error?.location?.line ?? 1 }, error?.text ?? String(failure));
  });
  const meta = frontmatterSchema.safeParse(frontmatter);
  if (!meta.success) throw new ContentError({ file, line: 1 }, describeIssues(meta.error));
  return { ...meta.data, file, code, uses: checkComponents(file, tree) };
}
