import type { ThumbRules, ThumbSet } from '@/lib/coach/thumb/thumb-rules';
import type { Opponent } from '@/lib/coach/types';
import { partnersShare } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { store } from './store';
import { ThumbMatch } from './thumb-match';

const GAMES = 25_000;
/** An allowance for an unknown partner is one number, and needs fewer games. */
const GAMES_WITHOUT_SIGNS = 8_000;
/** Against `strong` alone a bluff costs about nothing, and the numbers would drift to raising with anything. */
const RIVALS: Opponent[] = ['strong', 'strong', 'strong', 'stubborn'];
/** In points a game. Less is chance. */
const LEAST_GAIN = 0.001;

const shared = { trumpf: 1, unknownPartner: 2, hold2: 1, raise2: 2, step: 3 };
const WITH_KRITISCHE = { ...shared, top: 5, rechte: 3, linke: 2, hold0: 9, hold1: 4, raise1: 8 };
const WITHOUT = { ...shared, top: 5, rechte: 4, linke: 2, hold0: 7, hold1: 4, raise1: 7 };
const BLIND = { ...WITHOUT, unknownPartner: 0, hold0: 5, hold1: 3, raise1: 5 };
/** Where the search begins. */
const STARTS: Record<ThumbSet, ThumbRules> = {
  standard: WITH_KRITISCHE,
  'tirol-kritisch': WITH_KRITISCHE,
  tirol: WITHOUT,
  suedtirol: WITHOUT,
  'suedtirol-blind': BLIND,
  ladinisch: BLIND,
};

/** Numbers that go up or down by one together. */
type Change = (keyof ThumbRules)[];

const CHANGES: Change[] = [
  ...(['raise1', 'raise2', 'hold0', 'hold1', 'hold2', 'step'] as const).map((limit) => [limit]),
  // More points for a card may call for higher limits.
  ...(['top', 'rechte', 'linke'] as const).flatMap((card): Change[] => [[card], [card, 'hold0', 'raise1']]),
];

/** Small numbers are easier to add at the table. */
const MOST_POINTS = 5;

/** A higher card never counts less, the Rechte counts more than a Linke, and nobody is taught to raise with no card at all. */
const makesSense = ({ top, rechte, linke, trumpf, raise2, hold2 }: ThumbRules): boolean =>
  MOST_POINTS >= top && top >= rechte && rechte > linke && linke > trumpf && raise2 > 0 && hold2 >= 0;

/** Makes any change that helps, until none does. */
function improve(start: ThumbRules, changes: Change[], match: ThumbMatch): ThumbRules {
  const moves = changes.flatMap((change) => [1, -1].map((by) => ({ change, by })));
  let [best, bestGain] = [start, match.gainOf(start)];
  for (let index = 0, failures = 0; failures < moves.length;) {
    const { change, by } = moves[index % moves.length];
    const tried = { ...best, ...Object.fromEntries(change.map((part) => [part, best[part] + by])) };
    const gain = makesSense(tried) ? match.gainOf(tried) : -Infinity;
    if (gain > bestGain + LEAST_GAIN) [best, bestGain, failures] = [tried, gain, 0];
    else [index, failures] = [index + 1, failures + 1];
  }
  return best;
}

function fitSet(set: ThumbSet): ThumbRules {
  const rules = PRESETS[set];
  const knowsPartner = partnersShare(rules) !== 'nothing';
  const thumb = improve(STARTS[set], CHANGES, new ThumbMatch(rules, knowsPartner, RIVALS, GAMES));
  if (!knowsPartner) return thumb;
  return improve(thumb, [['unknownPartner']], new ThumbMatch(rules, false, RIVALS, GAMES_WITHOUT_SIGNS));
}

export const fitThumb = (): Promise<void> =>
  store(
    'thumb',
    { players: 4 },
    Object.fromEntries((Object.keys(STARTS) as ThumbSet[]).map((set) => [set, fitSet(set)])),
  );
