// Builds the site into out/ for an address with a path, and runs the tests that depend on the address.
import { run } from './run';

// Only written into the pages; the tests talk to their own server.
Object.assign(process.env, { SITE_URL: 'https://example.org/verein/watten/', BASE_PATH: '' });

run('npm run build');
run('npm run test:e2e -- accessibility offline origin');
