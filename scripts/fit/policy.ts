import { UNDECIDED } from '@/lib/coach/playout/playout';
import { FEATURES_PER_CARD, policyWeights } from '@/lib/coach/models/card-policy';
import { FAMILIES, type Family } from '@/lib/coach/models/weights';
import { HAND_SIZE, seated, seededRandom, type GamePlayers, type Random } from '@/lib/engine';
import { PRESETS, type PresetId } from '@/lib/house/settings/presets';
import { Learner } from './learner';
import { SelfPlay } from './self-play';
import { storeWeights } from './store';

const GAMES = 500_000;
/** In winning chance: cards that differ by less than this stay about equally likely. */
const TEMPERATURE = 0.01;
const PRESETS_OF: Record<Family, PresetId[]> = {
  free: ['standard', 'bayern'],
  duty: ['tirol', 'tirol-kritisch', 'suedtirol'],
};

const slots = new Uint8Array(HAND_SIZE);
const chances = new Float64Array(HAND_SIZE);
const values = new Float64Array(HAND_SIZE);
const features = new Int32Array(HAND_SIZE * FEATURES_PER_CARD);

/** Policy gradient: plays out every legal card, and moves the weights towards those that won. */
function learnFromTurn(table: SelfPlay, learner: Learner, random: Random): void {
  const { playout, policy } = table;
  const team = playout.turn & 1;
  const count = policy.rateAsChances(playout.legalSlots());
  const chosen = table.drawSlot(count, random);
  if (count > 1) {
    slots.set(policy.slots);
    chances.set(policy.scores);
    features.set(policy.features);
    playout.mark();
    let expected = 0;
    for (let index = 0; index < count; index++) {
      playout.play(slots[index]);
      values[index] = Number(policy.finish() === team) - TEMPERATURE * Math.log(chances[index]);
      expected += chances[index] * values[index];
      playout.rewind();
    }
    for (let at = 0; at < count * FEATURES_PER_CARD; at++) {
      const index = Math.floor(at / FEATURES_PER_CARD);
      learner.nudge(features[at], chances[index] * (values[index] - expected));
    }
  }
  playout.play(chosen);
}

export function fitPolicy(players: GamePlayers): Promise<void> {
  for (const family of FAMILIES) {
    const random = seededRandom(`policy ${family}`);
    const learner = new Learner(policyWeights(family, { players }).fill(0), 0.25, 0.1);
    const tables = PRESETS_OF[family].map((id) => new SelfPlay(seated(PRESETS[id], players)));
    for (let game = 0; game < GAMES; game++) {
      const table = tables[game % tables.length];
      table.deal(random);
      while (table.playout.winner() === UNDECIDED) learnFromTurn(table, learner, random);
    }
  }
  return storeWeights('policy', { players }, 0.01, FAMILIES, policyWeights);
}
