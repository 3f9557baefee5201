import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { FIRST_LOCALE } from '@/lib/language';
import { CliError } from './cli-error';

export interface ServeOptions {
  /** The exported site. */
  folder: string;
  host: string;
  port: number;
}

/** The path that the site was built for, with a slash at either end. */
export function scopeOf(folder: string): string {
  const manifest = join(folder, FIRST_LOCALE, 'app.webmanifest');
  return existsSync(manifest) ? (JSON.parse(readFileSync(manifest, 'utf8')) as { scope: string }).scope : '/';
}

export async function serve({ folder, host, port }: ServeOptions): Promise<Server> {
  if (!existsSync(join(folder, '404.html')))
    throw new CliError('not-built', 'The site is not built yet. Run "npm run build" first.');
  const notFound = readFileSync(join(folder, '404.html'));
  const scope = scopeOf(folder);
  const files = sirv(folder, {
    // Looks at each file when it is asked for, so that a new build needs no restart.
    dev: true,
    etag: true,
    gzip: true,
    setHeaders: (response, path) =>
      response.setHeader(
        'Cache-Control',
        path.includes('/_next/static/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      ),
  });
  const server = createServer((request, response) => {
    const { url = '/' } = request;
    const refuse = (): void =>
      void response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(notFound);
    if (url.startsWith(scope)) {
      request.url = url.slice(scope.length - 1);
      files(request, response, refuse);
    } else if (url === '/' || `${url}/` === scope) response.writeHead(302, { Location: scope }).end();
    else refuse();
  });
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'the port is in use; choose another with --port' : error.message;
    throw new CliError('cannot-listen', `Cannot listen on ${host}:${port}: ${cause}`);
  });
  return server;
}
