import fitted from '@/content/coach/thumb.json';
import { isBlind, type Role, type Rules } from '@/lib/engine';
import { familyOf } from '../models/weights';

/** The numbers of the Faustregeln. First the points that a team counts, then the counts from which it calls. */
export interface ThumbRules {
  /** For a card above the Rechte: a Kritische or the Guter. */
  top: number;
  rechte: number;
  linke: number;
  trumpf: number;
  /** In place of the partner's cards, where nothing is known of them. */
  unknownPartner: number;
  /** By the team's tricks. */
  hold0: number;
  hold1: number;
  hold2: number;
  raise1: number;
  raise2: number;
  /** What each earlier raise adds to the limits. */
  step: number;
}

/** The presets that have numbers of their own. */
export type ThumbSet = keyof typeof fitted;

/** What a card is worth depends most on how many cards stand above the Rechte, so that picks the numbers. */
export function thumbSetOf(rules: Rules): ThumbSet {
  const aboveRechte = rules.kritische.length + Number(rules.guter);
  if (aboveRechte > 1) return familyOf(rules) === 'duty' ? 'tirol-kritisch' : 'standard';
  if (aboveRechte === 0) return 'tirol';
  if (!isBlind(rules)) return 'suedtirol';
  return rules.announce === 'blind' ? 'suedtirol-blind' : 'ladinisch';
}

export const thumbRulesOf = (rules: Rules): ThumbRules => fitted[thumbSetOf(rules)];

export function pointsFor(thumb: ThumbRules, role: Role): number {
  if (role === 'plain') return 0;
  return role === 'kritisch' || role === 'guter' ? thumb.top : thumb[role];
}

/** What a seat counts. */
export interface Holding {
  /** The team's cards in hand as far as the seat knows them, and its card that holds the trick. */
  roles: readonly Role[];
  tricks: number;
  knowsPartner: boolean;
}

export const countOf = (thumb: ThumbRules, { roles, knowsPartner }: Omit<Holding, 'tricks'>): number =>
  roles.reduce((sum, role) => sum + pointsFor(thumb, role), knowsPartner ? 0 : thumb.unknownPartner);

/** `earlier` counts the raises before the one that is to be held. */
export const neededToHold = ({ hold0, hold1, hold2, step }: ThumbRules, tricks: number, earlier = 0): number =>
  [hold0, hold1, hold2][tricks] + step * earlier;

/** No count is enough before the team's first trick. */
export const neededToRaise = ({ raise1, raise2, step }: ThumbRules, tricks: number, earlier = 0): number =>
  [Infinity, raise1, raise2][tricks] + step * earlier;
