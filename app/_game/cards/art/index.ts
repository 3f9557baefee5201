import type { PictureName } from '@/app/_platform/pattern/pictures';
import { isSuit } from '@/lib/engine';
import type { Pattern } from '@/lib/storage/patterns';
import { BAVARIAN } from './bavarian';
import type { Deck } from './deck';
import { suitSvg } from './icons';
import { SALZBURG } from './salzburg';
import { TELL } from './tell';

export { logoSvg } from './icons';

const DECKS: Record<Pattern, Deck> = { tell: TELL, bavarian: BAVARIAN, salzburg: SALZBURG };

/** A face, a suit sign or the back, as a standalone SVG document. */
export function pictureSvg(pattern: Pattern, name: PictureName): string {
  const { face, back, sign } = DECKS[pattern];
  if (name === 'back') return back();
  return isSuit(name) ? suitSvg(name, sign(name)) : face(name);
}
