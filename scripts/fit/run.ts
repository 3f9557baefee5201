// Rewrites content/coach from fixed seeds: npm run fit. Each fit builds on the one before.
import { fitEstimate } from './estimate';
import { fitGames } from './games';
import { fitPolicy } from './policy';

await fitPolicy();
await fitEstimate();
await fitGames();
