import { backSvg, faceSvg, logoSvg, suitSvg } from '@/app/_game/cards/art';
import { ALL_CARDS, SUITS } from '@/lib/engine';
import { fileOf } from '@/app/_platform/pattern/pictures';
import { PATTERNS } from '@/lib/storage/patterns';

export const dynamic = 'force-static';

// The deck is drawn at build time and served as files, so no page carries the drawing code.
const PICTURES = new Map<string, () => string>([
  ...PATTERNS.flatMap((pattern) => [
    ...ALL_CARDS.map((card) => [fileOf(pattern, card), () => faceSvg(card)] as const),
    ...SUITS.map((suit) => [fileOf(pattern, suit), () => suitSvg(suit)] as const),
    [fileOf(pattern, 'back'), backSvg] as const,
  ]),
  ['logo.svg', logoSvg],
]);

export const generateStaticParams = (): { file: string }[] => [...PICTURES.keys()].map((file) => ({ file }));

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  const draw = PICTURES.get((await params).file);
  return draw
    ? new Response(draw(), { headers: { 'Content-Type': 'image/svg+xml' } })
    : new Response(null, { status: 404 });
}
