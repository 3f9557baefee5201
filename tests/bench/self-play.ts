import { GAME_PLAYERS } from '@/lib/engine';
import { auditedPartien } from '../unit/play/practice/audit';

const PARTIEN = 10_000;
/** A Partie of the coach's bots costs many times more than one of random bots. */
const BOTS_EVERY = 10;
const COUNTED =
  'ask:schoenere ask:wechsel agree leave show: :signs: :asks: :maschine :raise :jump :hold :challenge :go'.split(' ');

/** Throws at the first illegal action, stall or wrong score. */
export function benchSelfPlay(): void {
  for (const players of GAME_PLAYERS) {
    const counts = Object.fromEntries(COUNTED.map((word) => [word, 0]));
    const lengths: number[] = [];
    for (const { games } of auditedPartien(PARTIEN, players, BOTS_EVERY)) {
      for (const { steps } of games) {
        lengths.push(steps.length);
        for (const step of steps) for (const word of COUNTED) if (step.includes(word)) counts[word]++;
      }
    }
    const [steps, longest] = [lengths.reduce((a, b) => a + b), lengths.reduce((a, b) => Math.max(a, b))];
    console.log(
      `${players} players: ${PARTIEN} Partien, ${lengths.length} games, ${steps} steps, at most ${longest} in a game`,
    );
    console.log('No illegal action, no stall, and every score adds up');
    console.table(counts);
  }
}
