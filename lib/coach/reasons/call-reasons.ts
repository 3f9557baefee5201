import { otherTeam, partieAtStake, teamOf } from '@/lib/engine';
import { STYLES } from '../bidding/styles';
import { isBold, isMixed, type Advice, type Opponent, type StakeDetails } from '../types';
import { shareOf, type Figure, type RecordedDeal } from './deal-record';
import { bestBy, splitsOf, type Split } from './holdings';
import { blindGuess, inference, noTrumps } from './inference';
import type { Reason, ReasonOf } from './reason';
import type { Scene } from './scene';
import { ownHand, partnersHand, partnersUnbeatable, presentTrick, threats } from './strength';

/** Beside the team's own cards. */
const MOST_FURTHER = 2;
/** In winning chance: a clue that adds less does not carry the advice. */
const LEAST_GAIN = 0.06;
const MOSTLY = 0.6;
const NEARLY_ALWAYS = 0.85;
/** Between the winning chance and the chance of escaping a threat. */
const MISLEADING_GAP = 0.5;
/** A figure from fewer deals is chance. */
const FEWEST_DEALS = 12;

const wins: Figure = ({ outcomes }) => outcomes[0].won;
const holdsIn = (deals: readonly RecordedDeal[]): number => shareOf(deals, ({ holds }) => holds ?? 0);
const divides = ({ having, lacking }: Split): boolean => Math.min(having.length, lacking.length) >= FEWEST_DEALS;

/** The split that explains most of a figure which the holding makes higher. */
function mostTelling(splits: readonly Split[], figure: Figure): Split | undefined {
  const gapOf = ({ having, lacking }: Split): number => shareOf(having, figure) - shareOf(lacking, figure);
  const scored = splits.filter(divides).map((split) => ({ split, gap: gapOf(split) }));
  const telling = scored.filter(({ gap }) => gap >= 0.1);
  return bestBy(telling, ({ split: { chance }, gap }) => chance * (1 - chance) * gap ** 2)?.split;
}

/** What must be so for an outsider to win. */
function hope(scene: Scene): ReasonOf<'hope'> | null {
  const partner = mostTelling(splitsOf(scene, 'partner'), wins);
  const opponents = mostTelling(splitsOf(scene, 'opponents'), (deal) => !wins(deal));
  const hopes = [
    ...(partner ? [{ who: 'partner', ...partner, lucky: partner.having } as const] : []),
    ...(opponents ? [{ who: 'opponents', ...opponents, lucky: opponents.lacking } as const] : []),
  ].map((each) => ({ ...each, win: shareOf(each.lucky, wins) }));
  const found = bestBy(hopes, ({ win }) => win);
  return found && found.win >= 0.4 ? { code: 'hope', who: found.who, holding: found.holding, win: found.win } : null;
}

const weighedDeals = ({ deals }: Scene): RecordedDeal[] => deals.filter(({ holds }) => holds !== null);

/** Whether to let a trick go is the team's choice, and no fact about the cards. */
const isGivenAway = ({ holder, answer, chance, beatable }: ReasonOf<'trick'>): boolean =>
  holder === 'opponents' && chance < MOSTLY && (answer !== null || beatable - chance > 0.3);

/** Whether the trick alone tells how the game ends. If its card can still be beaten, the hands are part of the reason. */
const endsGame = ({ needed }: Scene, { chance, beatable }: ReasonOf<'trick'>): boolean =>
  beatable < 0.01 && (chance > 0.99 ? needed.us : chance < 0.01 ? needed.them : 0) === 1;

/** Why the opponents do not give up. */
function whyTheyStay(scene: Scene, opponent: Opponent, trick: ReasonOf<'trick'> | null): Reason | null {
  const deals = weighedDeals(scene);
  const holds = holdsIn(deals);
  const anyway = (cause: ReasonOf<'stay-anyway'>['cause']): Reason => ({ code: 'stay-anyway', cause, holds });
  if (partieAtStake(scene.situation.table.stake, otherTeam(teamOf(scene.seat)))) return anyway('score');
  if (opponent !== 'strong' && STYLES[opponent].goesUnder === 0) return anyway('style');

  if (trick?.holder === 'opponents' && endsGame(scene, trick) && trick.chance < 0.5 && holds >= MOSTLY)
    return anyway('trick');

  const splits = splitsOf(scene, 'opponents', deals);
  const keeping = splits.filter(
    ({ having, chance }) => chance * holdsIn(having) >= MOSTLY * holds && holdsIn(having) >= 0.75,
  );
  const narrowest = bestBy(keeping, ({ chance }) => -chance);
  const isCause = narrowest && (!divides(narrowest) || holdsIn(narrowest.having) - holdsIn(narrowest.lacking) >= 0.1);
  if (!isCause && holds >= MOSTLY) {
    if (trick?.holder === 'opponents' && !isGivenAway(trick) && 1 - trick.chance >= MOSTLY) return anyway('trick');
    if (scene.needed.them === 1) return anyway('tricks');
  }
  const split = narrowest ?? mostTelling(splits, (deal) => deal.holds ?? 0);
  return split
    ? { code: 'stay-with', holding: split.holding, chance: split.chance, holds: holdsIn(split.having) }
    : null;
}

function whyTheyGo(scene: Scene): ReasonOf<'go-without'> | null {
  const splits = splitsOf(scene, 'opponents', weighedDeals(scene)).filter(({ lacking }) => holdsIn(lacking) <= MOSTLY);
  const split = mostTelling(splits, (deal) => deal.holds ?? 0);
  if (!split) return null;
  return { code: 'go-without', holding: split.holding, chance: split.chance, goes: 1 - holdsIn(split.lacking) };
}

/** A trick matters if it may end the game, or if a card that speaks for the advice is settling it. */
function isTelling({ ranking, situation }: Scene, trick: ReasonOf<'trick'>, isGoodNews: boolean): boolean {
  const { card, holder, chance, decides } = trick;
  if (isGivenAway(trick)) return false;
  if (decides === 'both' || situation.position.hand.length === 0) return true;
  if (decides && (decides === 'us' ? chance : 1 - chance) >= 0.4) return true;
  if (isGoodNews === (holder === 'opponents')) return false;
  return (isGoodNews ? chance : 1 - chance) >= (ranking?.role[card] === 'plain' ? NEARLY_ALWAYS : MOSTLY);
}

function noTrickToSpare({ needed }: Scene, isGoodNews: boolean): ReasonOf<'no-trick-to-spare'> | null {
  const [ahead, behind] = isGoodNews ? [needed.us, needed.them] : [needed.them, needed.us];
  return ahead === 1 && behind > 1 ? { code: 'no-trick-to-spare', side: isGoodNews ? 'them' : 'us' } : null;
}

/** A rare threat does not explain a poor chance, nor a likely one a good chance. */
function fittingThreats(scene: Scene, win: number): ReasonOf<'threats'> | null {
  const found = threats(scene);
  return found && Math.abs(1 - found.chance - win) <= MISLEADING_GAP ? found : null;
}

/** Whether the score settles the call, whatever the cards. */
function isSettledBy({ special }: StakeDetails, action: string): boolean {
  if (special === 'extra-point-useless') return action === 'stay';
  return special !== null && isBold(action);
}

/** The team's own cards, and the one or two other facts that matter most. They come in the order of telling. */
export function callReasons(scene: Scene, advice: Advice, opponent: Opponent): Reason[] {
  const { best, win, stake } = advice;
  const [action] = best;
  if (!stake) return [];
  if (stake.special && best.length === 1 && isSettledBy(stake, action))
    return [{ code: 'score', special: stake.special, value: stake.value }];
  const [guess, own] = [blindGuess(scene), ownHand(scene)];
  if (own?.code === 'sure-tricks' && own.cards.length >= own.needed) return guess ? [guess, own] : [own];

  const isGoodNews = isMixed(advice) ? win >= 0.5 : isBold(action) || win >= (stake.waits ? 0.5 : MOSTLY);
  const anyTrick = presentTrick(scene);
  const isBluff = action === 'raise' && win < 0.5 && stake.bluffBreakEven !== null;
  const failsAsBluff =
    action === 'stay' && !stake.shortChance && best.length === 1 && !stake.waits && stake.winWhenHeld < 0.5;
  const bluff = isBluff ? whyTheyGo(scene) : failsAsBluff ? whyTheyStay(scene, opponent, anyTrick) : null;
  const staysForTrick = bluff?.code === 'stay-anyway' && bluff.cause === 'trick';
  const trick = anyTrick && (staysForTrick || isTelling(scene, anyTrick, isGoodNews)) ? anyTrick : null;
  if (trick && endsGame(scene, trick)) return [guess, trick, bluff].filter((reason) => reason !== null);
  const spare = trick || bluff?.code === 'stay-anyway' ? null : noTrickToSpare(scene, isGoodNews);
  const ours = [own, partnersHand(scene), partnersUnbeatable(scene)];
  const danger = fittingThreats(scene, win);
  // Once the own last card lies, only the cards that beat the team's best one matter.
  if (!own && danger?.over && !bluff) return [guess, trick, ...ours, danger].filter((reason) => reason !== null);
  const figure: Figure = (deal) => wins(deal) === isGoodNews;
  const inferred =
    inference(scene, { figure, least: bluff ? 2 * LEAST_GAIN : LEAST_GAIN, isGoodNews }) ??
    (isGoodNews ? noTrumps(scene) : null);

  const room = MOST_FURTHER - [guess, trick, spare, inferred, bluff].filter(Boolean).length;
  const hoped = room > 0 && action === 'hold' && win < 0.5 ? hope(scene) : null;
  const namesTheirCards = [bluff, hoped, inferred].some(
    (reason) => reason && 'holding' in reason && !('who' in reason && reason.who === 'partner'),
  );
  const out = room > Number(hoped !== null) && !namesTheirCards ? danger : null;
  const further = inferred?.who === 'partner' ? [inferred, out] : [out, inferred];
  return [guess, trick, spare, ...ours, ...further, hoped, bluff].filter((reason) => reason !== null);
}
