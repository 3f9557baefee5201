import { logoSvg, pictureSvg } from '@/app/_game/cards/art';
import { PICTURE_NAMES, fileOf } from '@/app/_platform/pattern/pictures';
import { PATTERNS } from '@/lib/storage/patterns';

export const dynamic = 'force-static';

// The decks are drawn at build time and served as files, so no page carries the drawing code.
const PICTURES = new Map<string, () => string>([
  ...PATTERNS.flatMap((pattern) =>
    PICTURE_NAMES.map((name) => [fileOf(pattern, name), () => pictureSvg(pattern, name)] as const),
  ),
  ['logo.svg', logoSvg],
]);

export const generateStaticParams = (): { file: string }[] => [...PICTURES.keys()].map((file) => ({ file }));

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  const draw = PICTURES.get((await params).file);
  return draw
    ? new Response(draw(), { headers: { 'Content-Type': 'image/svg+xml' } })
    : new Response(null, { status: 404 });
}
