import { run } from './run';

// Not port 3000, where the service worker of `npm start` would answer in its place.
run(`npx next dev --hostname 127.0.0.1 --port 3001 ${process.argv.slice(2).join(' ')}`);
