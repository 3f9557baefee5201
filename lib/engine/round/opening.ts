import {
  announcersChoose,
  announcersOf,
  possibleSchlaege,
  type Announcement,
  type Schlag,
  type ShownCards,
} from '../tricks/announcement';
import { HAND_SIZE, SUITS, type Card, type Suit } from '../basics/cards';
import { bottomCards, dealFrom, stockSeenBy, type Deal } from '../game/deal';
import { seededRandom, shuffled } from '../basics/random';
import { mayKeepCutCard, schleckersAt } from '../tricks/kritische';
import { isBlind, type Rules } from '../basics/rules';
import { VORHAND, abheberAt, geberAt, isAnnouncer, perSeat, type PerSeat, type Seat } from '../basics/seats';

export type Request = 'schoenere' | 'wechsel';

/** What is done or said before the first card, always by the seat whose turn it is. */
export type OpeningStep =
  | `cut:${number}`
  | 'keep'
  | 'leave'
  | `ask:${Request}`
  | 'pass'
  | 'agree'
  | 'decline'
  | `schlag:${Schlag}`
  | `trumpf:${Suit}`
  | `show:${Card}`;

/** A deal from the cut to the announcement. */
export interface Opening extends Deal {
  rules: Rules;
  /**
   * At `keep` the cutter chooses whether to keep a cut Kritische. `wish` is the Geber's moment to ask for Schönere.
   * Where they are asked for after the announcement, the Vorhand's `first-wish` comes before it.
   */
  stage: 'cut' | 'keep' | 'first-wish' | 'wish' | 'answer' | keyof Announcement | 'announced';
  /** Kritische kept at the cut. */
  kept: PerSeat<readonly Card[]>;
  /** The cards that each seat has seen in the stock. */
  seen: PerSeat<readonly Card[]>;
  /** Handed back for Schönere. */
  returned: PerSeat<readonly Card[]>;
  /** Each request once a deal, the latest last. */
  requests: readonly { what: Request; by: Seat }[];
  swapped: boolean;
  named: Partial<Announcement>;
  shown: Partial<ShownCards>;
}

const NONE: PerSeat<readonly Card[]> = [[], [], [], []];

/** A cut lifts so many cards and leaves so many, so that there are cards to look at for Schlecken. */
const LEAST_CUT = 3;

export const startOpening = (rules: Rules, pack: readonly Card[]): Opening => ({
  rules,
  stage: 'cut',
  hands: NONE,
  stock: pack,
  kept: NONE,
  seen: NONE,
  returned: NONE,
  requests: [],
  swapped: false,
  named: {},
  shown: {},
});

/** Whether both parts are named or shown. Schönere for all may still undo that. */
export const isAnnounced = ({ named, shown }: Opening): boolean => 'trumpf' in named || 'trumpf' in shown;

export function seatToOpen({ rules, stage, requests, swapped }: Opening): Seat {
  if (stage === 'cut' || stage === 'keep') return abheberAt(rules);
  if (stage === 'wish') return geberAt(rules);
  if (stage === 'answer') return requests.at(-1)?.by === VORHAND ? geberAt(rules) : VORHAND;
  return stage === 'announced' || stage === 'first-wish' ? VORHAND : announcersOf(swapped, rules)[stage];
}

function openRequests({ rules, requests, swapped }: Opening): OpeningStep[] {
  const offered: Request[] = [
    ...(rules.schoenere === true ? (['schoenere'] as const) : []),
    ...(rules.schlagwechsel ? (['wechsel'] as const) : []),
  ];
  return offered
    .filter((request) => !swapped && !requests.some(({ what }) => what === request))
    .map((request) => `ask:${request}` as const);
}

function namings(opening: Opening, part: keyof Announcement): OpeningStep[] {
  const { rules, hands, swapped } = opening;
  if (!announcersChoose(rules)) return [`show:${bottomCards(opening, swapped)[part]}`];
  if (isBlind(rules)) return hands[seatToOpen(opening)].map((card) => `show:${card}` as const);
  return part === 'schlag'
    ? possibleSchlaege(rules).map((schlag) => `schlag:${schlag}` as const)
    : SUITS.map((suit) => `trumpf:${suit}` as const);
}

/** Everything that the seat on turn may do. */
export function openingSteps(opening: Opening): OpeningStep[] {
  switch (opening.stage) {
    case 'cut':
      return opening.stock.map((_, at) => `cut:${at}` as const).slice(LEAST_CUT, 1 - LEAST_CUT);
    case 'keep':
      return ['keep', 'leave'];
    case 'first-wish':
    case 'wish':
      return ['pass', 'ask:schoenere'];
    case 'answer':
      return ['agree', 'decline'];
    case 'schlag':
      return [...namings(opening, 'schlag'), ...openRequests(opening)];
    case 'trumpf':
      return namings(opening, 'trumpf');
    case 'announced':
      return [];
  }
}

/** The pack has been cut, so the card turned up is its last. A cutter who leaves that card knows where it lies. */
function deal(opening: Opening, keeps: boolean): Opening {
  const { rules } = opening;
  const pack = [...opening.stock];
  const kept = perSeat((): Card[] => []);
  for (const seat of keeps ? schleckersAt(rules) : []) {
    if (!mayKeepCutCard(rules, pack[pack.length - 1])) break;
    kept[seat].push(...pack.splice(-1));
  }
  const { hands, stock } = dealFrom(pack, kept, rules);
  const seen = perSeat((seat) => [...(keeps ? [] : opening.seen[seat]), ...stockSeenBy(rules, stock, seat)]);
  return { ...opening, hands, stock, kept, seen, stage: rules.schoenere === true ? 'wish' : 'schlag' };
}

function cut(opening: Opening, at: number): Opening {
  const { rules, stock } = opening;
  const card = stock[at - 1];
  const after = { ...opening, stock: [...stock.slice(at), ...stock.slice(0, at)] };
  if (!rules.cut.optional || !mayKeepCutCard(rules, card)) return deal(after, true);
  return { ...after, stage: 'keep', seen: perSeat((seat) => (seat === abheberAt(rules) ? [card] : [])) };
}

/** The new order follows from the old one, which no seat knows. So a stored game needs only its first pack. */
function dealtAfresh({ rules, hands, stock, requests }: Opening): Opening {
  const cards = [...hands.flat(), ...stock];
  return { ...startOpening(rules, shuffled(cards, seededRandom(cards.join()))), requests: requests.slice(-1) };
}

function granted(opening: Opening): Opening {
  if (opening.requests.at(-1)?.what === 'wechsel') return { ...opening, swapped: true, stage: 'schlag' };
  if (opening.rules.schoenere === 'all') return dealtAfresh(opening);
  const stock = [...opening.stock];
  const returned = perSeat((seat) => (isAnnouncer(seat, opening.rules) ? opening.hands[seat] : []));
  const hands = perSeat((seat) => (returned[seat].length > 0 ? stock.splice(0, HAND_SIZE) : opening.hands[seat]));
  return { ...opening, hands, returned, stock: [...stock, ...returned.flat()], stage: 'schlag' };
}

/** What follows a stage if no request was made or granted in it. */
function stageAfter(opening: Opening): Opening['stage'] {
  const { rules, stage, requests } = opening;
  if (stage === 'schlag') return 'trumpf';
  if (stage === 'first-wish') return 'wish';
  if (stage !== 'trumpf') return isAnnounced(opening) ? 'announced' : 'schlag';
  return rules.schoenere === 'all' && !requests.some(({ what }) => what === 'schoenere') ? 'first-wish' : 'announced';
}

/** The step must be one of `openingSteps`. */
export function afterOpeningStep(opening: Opening, step: OpeningStep): Opening {
  const [verb, value] = step.split(':');
  if (verb === 'cut') return cut(opening, Number(value));
  if (opening.stage === 'keep') return deal(opening, verb === 'keep');
  if (verb === 'agree') return granted(opening);
  if (verb === 'ask')
    return {
      ...opening,
      stage: 'answer',
      requests: [...opening.requests, { what: value as Request, by: seatToOpen(opening) }],
    };
  const stage = stageAfter(opening);
  if (opening.stage !== 'schlag' && opening.stage !== 'trumpf') return { ...opening, stage };
  const record = verb === 'show' ? 'shown' : 'named';
  return { ...opening, [record]: { ...opening[record], [opening.stage]: value }, stage };
}
