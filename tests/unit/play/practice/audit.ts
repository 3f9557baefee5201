import assert from 'node:assert/strict';
import fc from 'fast-check';
import { OPPONENTS } from '@/lib/coach/types';
import { challengedCard, mayOpenInLastTrick, openingStake, seated, seededRandom } from '@/lib/engine';
import { gamesOf } from '@/lib/play/practice/record';
import { anyRules } from '../../engine/arbitraries';
import { randomStep } from './random-bots';
import { playPartie } from './self-play';

/** A game's winner and points, counted from its steps and tricks instead of read from its stake. */
function recount(rules, { score, game }, steps) {
  const [seat, last] = steps.at(-1).split(':');
  if (last === 'maschine') return { team: seat % 2, points: 2 };
  const { value, offer } = openingStake(rules, score);
  const holds = steps.filter((step) => step.endsWith(':hold')).length;
  const heldJumps = steps.some((step) => step.endsWith(':jump')) && holds > 0 ? 1 : 0;
  const points = offer && holds > 0 ? offer.value + holds - 1 : value + holds + heldJumps;
  if (last === 'challenge') {
    const { card } = challengedCard(game);
    const meets = mayOpenInLastTrick(game.ranking, game.table.trick.cards[0], card);
    return { team: meets ? 1 - (seat % 2) : seat % 2, points };
  }
  if (last === 'go') return { team: 1 - (seat % 2), points };
  const tricks = [0, 1].map((team) => game.table.finished.filter(({ winner }) => winner % 2 === team).length);
  assert.equal(Math.max(...tricks), 3);
  return { team: tricks.indexOf(3), points };
}

/** Replays the record, and throws unless every score is the sum of the games before it. */
function checkScores({ partie, record }) {
  const { rules, games } = record;
  const score = [0, 0];
  gamesOf(record).forEach(({ round, partie: before }, index) => {
    assert.deepEqual(before.score, score);
    const { team, points } = recount(rules, round, games[index].steps);
    // Chair 0 is the first Vorhand, and the deal moves left.
    score[(team + index) % 2] += points;
  });
  assert.deepEqual(partie.score, score);
  assert.deepEqual(
    score.map((points) => points >= rules.target),
    [partie.winner === 0, partie.winner === 1],
  );
}

/**
 * Partien under random rules, each its own. The coach's fastest bots play one in `botsEvery`, the styles in turn, and
 * random ones the rest. A smaller count gives the same first ones.
 */
export function* auditedPartien(count, players = 4, botsEvery = 1) {
  for (const [index, settings] of fc.sample(anyRules, { seed: 1, numRuns: count, unbiased: true }).entries()) {
    const rules = seated(settings, players);
    const bot = { strength: 'beginner', style: OPPONENTS[Math.floor(index / botsEvery) % OPPONENTS.length] };
    try {
      const played = playPartie(
        rules,
        bot,
        seededRandom(`self-play ${index}`),
        index % botsEvery ? randomStep : undefined,
      );
      checkScores(played);
      yield played.record;
    } catch (cause) {
      throw new Error(`Partie ${index} fails under ${JSON.stringify(rules)}`, { cause });
    }
  }
}
