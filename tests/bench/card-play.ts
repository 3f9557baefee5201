import { STRENGTHS } from '@/lib/coach';
import type { Rules } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { botPlayer, coach, dealGame, playGame, simple, winnerIn, type CardPlayer } from './players';
import { shareWithMargin, times } from './statistics';

/** Each deal is played twice, with the teams swapped. The pair is the unit of the interval. */
export function duel(rules: Rules, player: CardPlayer, rival: CardPlayer, deals: number, series = 'cards'): string {
  const shares = times(deals, (index) => {
    const seed = `${series} ${index}`;
    const game = dealGame(rules, seed);
    const asVorhand = winnerIn(playGame(game, [player, rival], `play ${seed}`)) === 0;
    const asGeber = winnerIn(playGame(game, [rival, player], `play ${seed}`)) === 1;
    return (Number(asVorhand) + Number(asGeber)) / 2;
  });
  return `${shareWithMargin(shares)} of ${2 * deals} games`;
}

export function benchCardPlay(): void {
  console.log(`standard, against simple: ${duel(PRESETS.standard, coach, simple, 1800)}`);
}

export function benchBlindCardPlay(): void {
  console.log(`suedtirol-blind, against simple: ${duel(PRESETS['suedtirol-blind'], coach, simple, 150)}`);
}

export function benchBots(): void {
  for (const strength of STRENGTHS.filter((each) => each !== 'expert')) {
    const bot = botPlayer({ strength, style: 'solid' });
    console.log(`standard, ${strength} against simple: ${duel(PRESETS.standard, bot, simple, 600)}`);
  }
}
