import { payoffOf } from '@/lib/coach/bidding/partie-chance';
import { BASE_VALUE, gespanntFrom, pickWeighted, type Random, type Rules, type Score } from '@/lib/engine';
import { calmScores } from '../scores';

/** Near the target the score decides most calls, so this share of searches starts where the cards do. */
const EARLY_SHARE = 0.6;
/** Early in a long Partie no call may matter enough. After this many draws any score will do. */
const EARLY_DRAWS = 50;
/** A score is early if a game of this value makes nobody gespannt. */
const EARLY_REACH = 4;

/** Draws close scores alike and lopsided ones seldom: in a decided Partie no decision has a clear answer. */
export function scoreDrawer(rules: Rules, scores: readonly Score[], random: Random): () => Score {
  const swingAt = (score: Score): number => {
    const { won, lost } = payoffOf({ rules, score }, 0, BASE_VALUE);
    return won - lost;
  };
  const level = swingAt([0, 0]);
  const weighted = scores.map((score) => ({ score, weight: Math.min(swingAt(score), level) ** 4 }));
  return () => pickWeighted(weighted, ({ weight }) => weight, random).score;
}

/** For one search: scores at which nobody is gespannt, and more often than not early ones first. */
export function biddingScoreDrawer(rules: Rules, random: Random): () => Score {
  const calm = calmScores(rules);
  const early = calm.filter((score) => Math.max(...score) + EARLY_REACH < gespanntFrom(rules));
  const [drawCalm, drawEarly] = [calm, early].map((scores) => scoreDrawer(rules, scores, random));
  let earlyDraws = early.length > 0 && random() < EARLY_SHARE ? EARLY_DRAWS : 0;
  return () => (earlyDraws-- > 0 ? drawEarly() : drawCalm());
}
