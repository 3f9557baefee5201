import { backSvg, faceSvg, logoSvg, suitSvg } from '@/app/_game/cards/art';
import { ALL_CARDS, SUITS } from '@/lib/engine';

export const dynamic = 'force-static';

// The deck is drawn at build time and served as files, so no page carries the drawing code.
const PICTURES = new Map<string, () => string>([
  ...ALL_CARDS.map((card) => [`${card}.svg`, () => faceSvg(card)] as const),
  ...SUITS.map((suit) => [`${suit}.svg`, () => suitSvg(suit)] as const),
  ['back.svg', backSvg],
  ['logo.svg', logoSvg],
]);

export const generateStaticParams = (): { file: string }[] => [...PICTURES.keys()].map((file) => ({ file }));

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  const draw = PICTURES.get((await params).file);
  return draw
    ? new Response(draw(), { headers: { 'Content-Type': 'image/svg+xml' } })
    : new Response(null, { status: 404 });
}
