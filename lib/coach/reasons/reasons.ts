import { checkPosition, deckOf, type Position, type Situation } from '@/lib/engine';
import type { Advice, Opponent, Topic } from '../types';
import { schlagReasons, trumpfReasons } from './announce-reasons';
import { callReasons } from './call-reasons';
import { cardReasons } from './card-reasons';
import type { DealRecord } from './deal-record';
import { Scene } from './scene';

interface Question {
  position: Position;
  about: Topic;
  opponent: Opponent;
}

function knownRoles({ position, rankings: [{ role }, ...others] }: Situation): Advice['roles'] {
  const known = deckOf(position.rules.deck).filter(
    (card) => role[card] !== 'plain' && others.every((other) => other.role[card] === role[card]),
  );
  return Object.fromEntries(known.map((card) => [card, role[card]]));
}

/** Reads the reasons for a piece of advice from the deals that led to it. */
export function reasonsFor(
  { position, about, opponent }: Question,
  advice: Advice,
  record: DealRecord,
): Pick<Advice, 'reasons' | 'roles'> {
  if (about === 'schlag') return { reasons: schlagReasons(position, advice) };
  if (about === 'trumpf') return { reasons: trumpfReasons(position, advice, record) };
  const scene = new Scene(checkPosition(position), record);
  return {
    reasons: about === 'card' ? cardReasons(scene, advice, record.actions) : callReasons(scene, advice, opponent),
    roles: knownRoles(scene.situation),
  };
}
