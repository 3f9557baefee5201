import { estimateWeights, type EstimateSet } from '@/lib/coach/models/chance-estimate';
import { FAMILIES } from '@/lib/coach/models/weights';
import { UNDECIDED } from '@/lib/coach/playout/playout';
import { checkRules, seated, seededRandom, type GamePlayers } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { Learner } from './learner';
import { SelfPlay } from './self-play';
import { storeWeights } from './store';

const GAMES = { 4: 2_400_000, 2: 1_200_000 };

const SETS: EstimateSet[] = [
  ...FAMILIES.flatMap((family) => [`${family}-nothing`, `${family}-signs`, `${family}-look`] as const),
  'blind',
];

/** A club's rules may combine what no preset does. */
const RULE_SETS = [
  ...Object.values(PRESETS),
  checkRules({ ...PRESETS.standard, announce: 'blind' }),
  checkRules({ ...PRESETS.standard, announce: 'ladinisch' }),
  checkRules({ ...PRESETS.standard, deuten: 'one-look' }),
  checkRules({ ...PRESETS.bayern, deuten: 'forbidden' }),
  checkRules({ ...PRESETS.tirol, deuten: 'forbidden' }),
];

/** Logistic regression on who really won, from every seat's view before every card. */
export function fitEstimate(players: GamePlayers): Promise<void> {
  const random = seededRandom('estimate');
  const sets = players === 4 ? SETS : FAMILIES.map((family) => `${family}-nothing` as const);
  const learners = new Map(
    sets
      .map((set) => estimateWeights(set, { players }))
      .map((weights) => [weights, new Learner(weights.fill(0), 0.15, 1)]),
  );
  const tables = RULE_SETS.map((rules) => new SelfPlay(seated(rules, players)));
  for (let game = 0; game < GAMES[players]; game++) {
    const table = tables[game % tables.length];
    const { playout, policy, estimate } = table;
    table.deal(random);
    playout.mark();
    const winner = policy.finish();
    playout.rewind();
    for (; playout.winner() === UNDECIDED; playout.play(policy.choose())) {
      // One seat a turn: the views of a game share one result, and would pull the weights together.
      const seat = Math.floor(random() * players);
      const error = Number((seat & 1) === winner) - estimate.chanceOf(seat);
      const learner = learners.get(estimate.weights);
      for (let at = 0; at < estimate.featureCount; at++) learner?.nudge(estimate.features[at], error);
    }
  }
  return storeWeights('estimate', { players }, 0.04, sets, estimateWeights);
}
