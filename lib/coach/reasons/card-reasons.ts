import {
  ALL_CARDS,
  CARD_IDS,
  beats,
  isAnnouncer,
  partnerOf,
  placeOf,
  playersAt,
  turnAt,
  whyNotBound,
  winnerOf,
  type Card,
} from '@/lib/engine';
import type { Advice, Option } from '../types';
import { shareOf, takerIn, type Figure } from './deal-record';
import { blindGuess, inference, likeliest } from './inference';
import type { CardFault, Reason, ReasonOf } from './reason';
import type { Scene } from './scene';
import { PROBABLY, ownHand, partnersHand, strongOf } from './strength';

/** Between two cards' chances to take the trick. */
const CLEAR_GAP = 0.1;
/** Between two winning chances. */
const LEAST_GAP = 0.005;
/** A clue carries the advice if it makes this share of the best card's lead. */
const SHARE_OF_LEAD = 0.8;

function mayPartnerBeat(scene: Scene, card: Card): boolean {
  const toPlay = scene.seatsOf('partner').filter((seat) => !scene.hasPlayed(seat));
  return scene.situation.rankings.some((ranking) =>
    scene.mayHold(ranking, toPlay).some((his) => beats(ranking, his, card)),
  );
}

function effectOf(scene: Scene, action: Card, option: number): ReasonOf<'card'> {
  const { ranking, situation } = scene;
  const { cards } = situation.table.trick;
  const lying = scene.lying();
  const takes = new Set(situation.rankings.map((each) => winnerOf(each, [...cards, action]) === cards.length));
  const follows = takes.size > 1 || !lying ? null : takes.has(true) ? 'takes' : 'stays-under';
  const does = cards.length === 0 && ranking ? 'leads' : follows;
  const after = scene.seatsOf('opponents').filter((seat) => !scene.hasPlayed(seat));
  const strong = ranking ? strongOf(ranking, situation.position.hand) : [];
  const isPartners = lying?.seat === partnerOf(scene.seat);
  const ours = lying && isPartners && does === 'stays-under' ? lying.card : action;
  return {
    code: 'card',
    action,
    does,
    lying: lying?.card ?? null,
    isPartners,
    isLast: cards.length === playersAt(scene.rules) - 1,
    isLost: lying !== null && !isPartners && does === 'stays-under' && !mayPartnerBeat(scene, lying.card),
    beatenBy: ranking ? scene.mayHold(ranking, after).filter((card) => beats(ranking, card, ours)) : [],
    trick: scene.trickChance(option),
    decides: scene.decides(),
    keeps: strong.filter((card) => ranking && ranking.strength[card] > ranking.strength[action]),
  };
}

function roleOf({ situation, deals }: Scene, action: Card): ReasonOf<'role'> | null {
  if (situation.position.schlag) return null;
  const [role, chance] = likeliest(deals, ({ ranking }) => ranking.role[action]);
  const ofSchlag = shareOf(deals, ({ ranking }) => ['rechte', 'linke'].includes(ranking.role[action]));
  if (ofSchlag >= PROBABLY && ofSchlag > chance + CLEAR_GAP)
    return { code: 'role', action, role: 'schlag', chance: ofSchlag };
  return chance >= PROBABLY && role !== 'plain' ? { code: 'role', action, role, chance } : null;
}

function drawsOut(scene: Scene, action: Card, option: number): ReasonOf<'draws'> | null {
  const { ranking, deals } = scene;
  const { table } = scene.situation;
  if (!ranking || table.trick.cards.length > 0) return null;
  const first = table.finished.length * playersAt(scene.rules);
  const bound = scene
    .seatsOf('opponents')
    .filter(
      (seat) => !whyNotBound(ranking, { ...turnAt(table), trick: [action], announcer: isAnnouncer(seat, scene.rules) }),
    )
    .map((seat) => first + placeOf(seat, scene.seat, scene.rules));
  const chance = shareOf(deals, ({ outcomes }) => {
    const { log, lookup } = outcomes[option];
    if (!log || takerIn(log, lookup, table.finished.length) % 2 === 1) return false;
    return bound.some((at) => ranking.role[ALL_CARDS[log[at]]] !== 'plain');
  });
  return chance >= 0.4 ? { code: 'draws', action, chance } : null;
}

/** How often a card takes a trick after an option. */
const laterTrick = ({ deals, rules }: Scene, card: Card, option: number): number =>
  shareOf(deals, ({ outcomes }) => {
    const { log, lookup } = outcomes[option];
    const at = log?.indexOf(CARD_IDS[card]) ?? -1;
    return log !== null && at >= 0 && takerIn(log, lookup, Math.floor(at / playersAt(rules))) === at;
  });

function faultOf({ deals }: Scene, best: ReasonOf<'card'>, other: ReasonOf<'card'>, lead: number): CardFault {
  if (lead < LEAST_GAP) return 'bidding';
  if (best.trick - other.trick >= CLEAR_GAP) return 'loses-trick';
  const isStronger = shareOf(deals, ({ ranking }) => ranking.strength[other.action] > ranking.strength[best.action]);
  if (isStronger < 0.5) return 'worse-later';
  return other.trick - best.trick >= CLEAR_GAP ? 'too-dear' : 'wasted';
}

/** What each card does, why the rejected ones are worse, and what the advice rests on. */
export function cardReasons(scene: Scene, { options, best }: Advice, actions: readonly string[]): Reason[] {
  const indexOf = ({ action }: Option): number => actions.indexOf(action);
  const top = indexOf(options[0]);
  function leadOver(option: Option): Figure {
    const other = indexOf(option);
    return ({ outcomes }) => Number(outcomes[top].won) - Number(outcomes[other].won);
  }
  const [guess, partner] = [blindGuess(scene), partnersHand(scene)];
  if (!scene.arePlayed()) return [guess, ownHand(scene), partner].filter((reason) => reason !== null);

  const effects = options.map((option) => effectOf(scene, option.action as Card, indexOf(option)));
  const perOption = effects.flatMap((effect, place): (Reason | null)[] => {
    const [{ action, does, isLost, trick }, option] = [effect, options[place]];
    if (best.includes(action)) return [roleOf(scene, action), effect, drawsOut(scene, action, indexOf(option))];
    const fault = faultOf(scene, effects[0], effect, shareOf(scene.deals, leadOver(option)));
    return [
      roleOf(scene, action),
      { code: 'worse', action, fault, does, isLost, trick, later: laterTrick(scene, action, top) },
    ];
  });
  const rival = options.find(({ action }) => !best.includes(action));
  const lead = rival ? shareOf(scene.deals, leadOver(rival)) : 0;
  const inferred =
    rival && lead >= LEAST_GAP ? inference(scene, { figure: leadOver(rival), least: SHARE_OF_LEAD * lead }) : null;
  // Once the partner has played, his hand matters only to a trick that is let go.
  const countsOnPartner = !scene.hasPlayed(partnerOf(scene.seat)) || effects[0].does === 'stays-under';
  return [guess, countsOnPartner ? partner : null, ...perOption, inferred].filter((reason) => reason !== null);
}
