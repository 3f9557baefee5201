// Run with tsx: Playwright's own loader cannot import the JSON that the presets and the coach need.
import { seededRandom } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { PARTIE_LINK, PRACTICE, withStep } from '@/lib/play/practice/record';
import { writeLink } from '@/lib/storage/link';
import { playPartie } from '../unit/play/practice/self-play';

const { record: whole } = playPartie(PRESETS.bayern, { strength: 'beginner', style: 'stubborn' }, seededRandom(3));
/** Two finished games and one under way. */
const record = { ...whole, games: [...whole.games.slice(0, 2), { ...whole.games[2], steps: [] }] };

console.log(
  JSON.stringify({
    link: writeLink(PARTIE_LINK, record),
    ruleBreakingLink: writeLink(PARTIE_LINK, withStep(record, 'HK')),
    stored: [PRACTICE.key, JSON.stringify({ version: PRACTICE.version, data: record })],
  }),
);
