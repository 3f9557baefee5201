const HAND_GESTURES = ['fist', 'thumb', 'index', 'middle', 'little'] as const;
export type HandGesture = (typeof HAND_GESTURES)[number];

/** What the figure can act out. Right and left are always those of whoever gives the sign. */
export const GESTURES = [
  'kiss',
  'wink-right',
  'wink-left',
  'shoulder-right',
  'shoulder-left',
  'tongue',
  'cheeks',
  'nose',
  'brows',
  ...HAND_GESTURES,
] as const;
export type Gesture = (typeof GESTURES)[number];

export const isHandGesture = (gesture: Gesture | null): gesture is HandGesture =>
  HAND_GESTURES.some((each) => each === gesture);

const RIGHT = /^(rechts|rechte[mnrs]?|right)$/;
const LEFT = /^(links|linke[mnrs]?|left)$/;
const WINK = /^((augen)?zwinker|blinz|zukneif|wink$|winking$)/;
const SHOULDER = /^(schulter|achsel|shoulder|shrug)/;
const FILLER = /^(mit|de[mnr]|die|das|eine?|kurz|a|an|the|with|your|of)$/;
const LIFT = /^(heben|hoch|hochziehen|zucken|raised?|lift|up)$/;
const MOVE = /^(finger|zeigen|heben|bewegen|tippen|klopfen|show|lift|move|tap)$/;

/** The words that a description needs, and those it may add. */
const WORDING: Record<Gesture, { needs: RegExp[]; may?: RegExp }> = {
  kiss: { needs: [/^(kuss|kuß|küss|buss|kiss|spitzen$|pursed?$)/], may: /^(mund|lippen|lips|blow)$/ },
  'wink-right': { needs: [WINK, RIGHT], may: /^(auge|eye)$/ },
  'wink-left': { needs: [WINK, LEFT], may: /^(auge|eye)$/ },
  'shoulder-right': { needs: [SHOULDER, RIGHT], may: LIFT },
  'shoulder-left': { needs: [SHOULDER, LEFT], may: LIFT },
  tongue: { needs: [/^(zunge|tongue)/], may: /^(zeigen|(he)?raus(strecken)?|show|stick|out)$/ },
  cheeks: { needs: [/^(backen|wangen|cheeks)$/, /^(aufblasen|puff)/], may: /^out$/ },
  nose: { needs: [/^(nase|nose)/, /(rümpfen|wrinkled?)$/] },
  brows: { needs: [/^((augen)?brauen|(eye)?brows)$/], may: LIFT },
  fist: { needs: [/^(faust|fist)$/], may: /^(machen|ballen|zeigen|make|clench|show)$/ },
  thumb: { needs: [/^(daumen|thumb)$/], may: MOVE },
  index: { needs: [/^(zeigefinger|index|forefinger)$/], may: MOVE },
  middle: { needs: [/^(mittelfinger|middle)$/], may: MOVE },
  little: { needs: [/^(kleine[mnr]?|little)$/, /^finger$/], may: MOVE },
};

export const wordsIn = (text: string): string[] =>
  text
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

/** Null unless every word is understood: "zweimal rechts zwinkern" must not be drawn as one wink. */
export function gestureIn(text: string): Gesture | null {
  const words = wordsIn(text).filter((word) => !FILLER.test(word));
  const describes = (gesture: Gesture): boolean => {
    const { needs, may } = WORDING[gesture];
    const isKnown = (word: string): boolean => [...needs, may].some((pattern) => pattern?.test(word));
    return words.every(isKnown) && needs.every((pattern) => words.some((word) => pattern.test(word)));
  };
  return GESTURES.find(describes) ?? null;
}
