import { auditedPartien } from '../unit/play/practice/audit';

const PARTIEN = 2_000;
const COUNTED = ['ask:schoenere', 'ask:wechsel', 'agree', 'show:', ':signs:', ':maschine', ':raise', ':hold', ':go'];

/** Throws at the first illegal action, stall or wrong score. */
export function benchSelfPlay(): void {
  const games = [];
  for (const record of auditedPartien(PARTIEN)) games.push(...record.games.map(({ steps }) => steps));
  const steps = games.flat();
  const longest = Math.max(...games.map((each) => each.length));
  console.log(`${PARTIEN} Partien, ${games.length} games, ${steps.length} steps, at most ${longest} in a game`);
  console.log('No illegal action, no stall, and every score adds up');
  console.table(Object.fromEntries(COUNTED.map((word) => [word, steps.filter((step) => step.includes(word)).length])));
}
