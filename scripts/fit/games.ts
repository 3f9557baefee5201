import type { Course, GameKind, GameStatistics } from '@/lib/coach/bidding/partie-chance';
import { UNDECIDED } from '@/lib/coach/playout/playout';
import { STYLES } from '@/lib/coach/bidding/styles';
import { TEAMS, seededRandom } from '@/lib/engine';
import { PRESETS, type PresetId } from '@/lib/house/settings/presets';
import { SelfPlay, store } from './self-play';

const GAMES = 200_000;
const GROUPS = 20;
const MOST_RAISES = 4;
const PRESET_OF: Record<GameKind, PresetId> = {
  free: 'standard',
  duty: 'tirol',
  blind: 'suedtirol-blind',
  ladinisch: 'ladinisch',
};

const rounded = (share: number): number => Number(share.toFixed(4));

/** Four solid players, each of whom considers a raise before playing a card. */
function playCourse({ playout, policy, estimate }: SelfPlay): Omit<Course, 'share'> {
  let [opener, raises, givenUp] = [0, 0, false];
  for (; playout.winner() === UNDECIDED; playout.play(policy.choose())) {
    const team = playout.turn & 1;
    const mayRaise = !givenUp && raises < MOST_RAISES && (raises === 0 || team === ((opener + raises) & 1));
    if (!mayRaise || estimate.chanceOf(playout.turn) < STYLES.solid.raisesFrom) continue;
    if (raises++ === 0) opener = team;
    givenUp = Math.max(estimate.chanceOf(team ^ 1), estimate.chanceOf(team ^ 3)) < STYLES.solid.goesUnder;
  }
  return { opener, raises, givenUp, winner: playout.winner() };
}

function measure(kind: GameKind): GameStatistics {
  const random = seededRandom(`games ${kind}`);
  const table = new SelfPlay(PRESETS[PRESET_OF[kind]]);
  const counts = new Map<string, number>();
  const openings = TEAMS.map((): { hope: number; won: number }[] => []);
  for (let game = 0; game < GAMES; game++) {
    table.deal(random);
    const hopes = TEAMS.map((team) => Math.max(table.estimate.chanceOf(team), table.estimate.chanceOf(team + 2)));
    const course = playCourse(table);
    const key = JSON.stringify(course);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    for (const team of TEAMS) openings[team].push({ hope: hopes[team], won: Number(course.winner === team) });
  }
  const size = GAMES / GROUPS;
  return {
    courses: [...counts]
      .map(([key, count]): Course => ({ ...JSON.parse(key), share: rounded(count / GAMES) }))
      .filter(({ share }) => share > 0)
      .sort((a, b) => b.share - a.share),
    openingChances: openings.map((hands) => {
      hands.sort((a, b) => a.hope - b.hope);
      return Array.from({ length: GROUPS }, (_, group) =>
        rounded(hands.slice(group * size, (group + 1) * size).reduce((sum, { won }) => sum + won, 0) / size),
      );
    }),
  };
}

export const fitGames = (): Promise<void> =>
  store('games', Object.fromEntries((Object.keys(PRESET_OF) as GameKind[]).map((kind) => [kind, measure(kind)])));
