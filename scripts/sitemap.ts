import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addressOf, pagesOf, textOf } from './site-files';

/** `site` is the whole address, with its closing slash. The pages name their translations themselves. */
export function writeSitemap(folder: string, site: string): void {
  const entries = pagesOf(folder)
    .filter((page) => !textOf(folder, page).includes('<meta name="robots" content="noindex'))
    .map((page) => `<url><loc>${site}${addressOf(page)}</loc></url>\n`);
  writeFileSync(
    join(folder, 'sitemap.xml'),
    `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('')}</urlset>\n`,
  );
  writeFileSync(join(folder, 'robots.txt'), `User-agent: *\nAllow: /\nSitemap: ${site}sitemap.xml\n`);
}
