import {
  announcersChoose,
  announcersOf,
  possibleSchlaege,
  type Announcement,
  type Schlag,
  type ShownCards,
} from '../tricks/announcement';
import { HAND_SIZE, SUITS, type Card, type Suit } from '../basics/cards';
import { bottomCards, dealFrom, type Deal } from '../game/deal';
import { mayKeepCutCard } from '../tricks/kritische';
import { isBlind, type Rules } from '../basics/rules';
import { VORHAND, abheberAt, geberAt, isAnnouncer, perSeat, type PerSeat, type Seat } from '../basics/seats';

export type Request = 'schoenere' | 'wechsel';

/** What is done or said before the first card, always by the seat whose turn it is. */
export type OpeningStep =
  | `cut:${number}`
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
  /** `wish` is the Geber's moment to ask for Schönere, before the Vorhand speaks. */
  stage: 'cut' | 'wish' | 'answer' | keyof Announcement | 'announced';
  /** Kritische kept at the cut, for all to see. */
  kept: PerSeat<readonly Card[]>;
  /** Handed back for Schönere. */
  returned: PerSeat<readonly Card[]>;
  /** Each request once a deal, the latest last. */
  requests: readonly { what: Request; by: Seat }[];
  swapped: boolean;
  named: Partial<Announcement>;
  shown: Partial<ShownCards>;
}

const NONE: PerSeat<readonly Card[]> = [[], [], [], []];

/** Who may keep the card at the cut, then the next, and the one after. */
const schleckersAt = (rules: Rules): Seat[] => [abheberAt(rules), geberAt(rules), abheberAt(rules)];
/** A cut lifts so many cards and leaves so many, so that there are cards to look at for Schlecken. */
const LEAST_CUT = 3;

export const startOpening = (rules: Rules, pack: readonly Card[]): Opening => ({
  rules,
  stage: 'cut',
  hands: NONE,
  stock: pack,
  kept: NONE,
  returned: NONE,
  requests: [],
  swapped: false,
  named: {},
  shown: {},
});

export function seatToOpen({ rules, stage, requests, swapped }: Opening): Seat {
  if (stage === 'cut') return abheberAt(rules);
  if (stage === 'wish') return geberAt(rules);
  if (stage === 'answer') return requests.at(-1)?.by === VORHAND ? geberAt(rules) : VORHAND;
  return stage === 'announced' ? VORHAND : announcersOf(swapped, rules)[stage];
}

function openRequests({ rules, requests, swapped }: Opening): OpeningStep[] {
  const offered: Request[] = [
    ...(rules.schoenere ? (['schoenere'] as const) : []),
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

function cut(opening: Opening, at: number): Opening {
  const { rules, stock } = opening;
  const lifted = stock.slice(0, at);
  const kept = perSeat((): Card[] => []);
  for (const seat of schleckersAt(rules)) {
    if (!mayKeepCutCard(rules, lifted[lifted.length - 1])) break;
    kept[seat].push(...lifted.splice(-1));
  }
  return {
    ...opening,
    ...dealFrom([...stock.slice(at), ...lifted], kept, rules),
    kept,
    stage: rules.schoenere ? 'wish' : 'schlag',
  };
}

function granted(opening: Opening): Opening {
  if (opening.requests.at(-1)?.what === 'wechsel') return { ...opening, swapped: true };
  const stock = [...opening.stock];
  const returned = perSeat((seat) => (isAnnouncer(seat, opening.rules) ? opening.hands[seat] : []));
  const hands = perSeat((seat) => (returned[seat].length > 0 ? stock.splice(0, HAND_SIZE) : opening.hands[seat]));
  return { ...opening, hands, returned, stock: [...stock, ...returned.flat()] };
}

/** The step must be one of `openingSteps`. */
export function afterOpeningStep(opening: Opening, step: OpeningStep): Opening {
  const [verb, value] = step.split(':');
  if (verb === 'cut') return cut(opening, Number(value));
  if (verb === 'ask')
    return {
      ...opening,
      stage: 'answer',
      requests: [...opening.requests, { what: value as Request, by: seatToOpen(opening) }],
    };
  if (opening.stage !== 'schlag' && opening.stage !== 'trumpf')
    return { ...(verb === 'agree' ? granted(opening) : opening), stage: 'schlag' };
  const record = verb === 'show' ? 'shown' : 'named';
  return {
    ...opening,
    [record]: { ...opening[record], [opening.stage]: value },
    stage: opening.stage === 'schlag' ? 'trumpf' : 'announced',
  };
}
