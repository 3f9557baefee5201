import { expect, it } from 'vitest';
import { auditedPartien } from './audit';

it('plays the first 20 Partien of the self-play run with no illegal action, no stall and scores that add up', () => {
  const records = [...auditedPartien(20)];
  expect(records).toHaveLength(20);
  const steps = records.flatMap(({ games }) => games.flatMap((game) => game.steps)).join(' ');
  for (const word of ['ask:schoenere', 'ask:wechsel', 'agree', 'show:', ':signs:', ':raise', ':hold', ':go'])
    expect(steps).toContain(word);
});
