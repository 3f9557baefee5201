import { advise, analyse, type AdviceOptions } from '@/lib/coach';
import { SEATS, seatOnTurn, viewOf, type Position } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { dealGame, playGame, simple } from './players';
import { cpuMs, points, quantile, times } from './statistics';

const POSITIONS = 24;
const STAKE: AdviceOptions = { about: 'stake' };

function describe(name: string, positions: readonly Position[], work: (position: Position) => unknown): void {
  const costs = positions.map((position) => cpuMs(() => work(position)));
  console.log(
    `  ${name}: median ${quantile(costs, 0.5).toFixed(1)} ms, 95th percentile ${quantile(costs, 0.95).toFixed(1)} ms (${costs.length})`,
  );
}

export function benchCost(): void {
  for (const id of ['standard', 'suedtirol-blind'] as const) {
    const games = times(POSITIONS, (index) => dealGame(PRESETS[id], `cost ${index}`));
    const openings = games.map((game, index) => viewOf(game, SEATS[index % SEATS.length]));
    const turns = games
      .slice(0, POSITIONS / 3)
      .flatMap((game) => playGame(game, [simple, simple], 'cost').slice(0, -1))
      .map((game) => viewOf(game, seatOnTurn(game.table)))
      .filter(({ hand }) => hand.length > 1);
    const margins: number[] = [];
    console.log(id);
    describe('bidding verdict before the first lead', openings, (position) =>
      margins.push(advise(position, STAKE).margin),
    );
    describe('the same, quick', openings, (position) => advise(position, { ...STAKE, quick: true }));
    describe('its first rough figure', openings, (position) => analyse(position, STAKE).next());
    describe('quick advice on a card', turns, (position) => advise(position, { about: 'card', quick: true }));
    describe('full advice on a card', turns.slice(0, POSITIONS / 2), (position) =>
      margins.push(advise(position, { about: 'card' }).margin),
    );
    console.log(`  widest margin: ${points(Math.max(...margins))} points`);
  }
}
