import { run } from './run';

run(`npx next dev --hostname 127.0.0.1 ${process.argv.slice(2).join(' ')}`);
