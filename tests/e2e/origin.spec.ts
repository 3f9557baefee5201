import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { PRESET_SETS, RULES_LINK } from '@/lib/house/rule-set';
import { writeLink } from '@/lib/storage/link';
import { addressOf, pagesOf, textOf } from '@/scripts/site-files';
import { byTouch, expect, visit } from './fixtures';
import { SITE, test, watch } from './hosting';
import { solveByTrying } from './scenarios';

const PAGES = pagesOf(SITE).filter((file) => /^(de|en)\//.test(file));
const isUnlisted = (file) => /\/(embed|tournament\/(screen|standings))\//.test(file);

test('the policy stops eval, a stray inline script and a request to another origin', async ({
  page,
  host,
  baseURL,
}) => {
  const faults = await watch(page, host);
  await visit(page, `${host.url}de/glossary/`);
  await page.evaluate((otherOrigin) => {
    setTimeout('window.ran = true');
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    fetch(otherOrigin).catch(() => {});
  }, baseURL);
  await expect.poll(() => faults.toSorted()).toEqual(['refused: eval', `refused: ${baseURL}/`, 'refused: inline']);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test('a club’s site on another origin can frame a puzzle', async ({ page, host }) => {
  const source = `${host.url}de/embed/puzzle/#${writeLink(RULES_LINK, PRESET_SETS.bayern)}`;
  const club = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(`<iframe src="${source}" width="340" height="720"></iframe>`),
  ).listen(0, '127.0.0.1');
  await once(club, 'listening');
  try {
    await page.goto(`http://127.0.0.1:${club.address().port}/`);
    await solveByTrying(page.frameLocator('iframe').locator('[data-scenario]'), byTouch);
  } finally {
    club.close().closeAllConnections();
  }
});

test('every page has its language, title, description, translations, preview and policy', async ({ page, host }) => {
  const site = process.env.SITE_URL
    ? new URL(new URL(host.url).pathname, process.env.SITE_URL).href
    : new URL(host.url).pathname;
  for (const file of PAGES) {
    const head = await page.evaluate(
      (html) => {
        const { documentElement, head, title } = new DOMParser().parseFromString(html, 'text/html');
        const tags = [...head.querySelectorAll('meta, link[hreflang], link[rel=canonical]')].map((tag) => [
          tag.name || tag.httpEquiv || tag.hreflang || tag.rel || tag.getAttribute('property'),
          tag.content ?? tag.getAttribute('href'),
        ]);
        return { lang: documentElement.lang, title, ...Object.fromEntries(tags) };
      },
      textOf(SITE, file),
    );
    expect(head, file).toMatchObject({
      lang: file.slice(0, 2),
      title: expect.stringMatching(/.{4,}Watten|Watten.{4,}/),
      description: expect.stringMatching(/.{20,}/),
      de: `${site}de/${addressOf(file.slice(3))}`,
      en: `${site}en/${addressOf(file.slice(3))}`,
      'og:title': head.title,
      'og:description': head.description,
      'og:image': `${site}preview.jpg`,
      'Content-Security-Policy': expect.stringMatching(/script-src 'self'( 'sha256-\S+')+;/),
      ...(process.env.SITE_URL && { canonical: site + addressOf(file) }),
    });
    expect(head.robots, file).toBe(isUnlisted(file) ? 'noindex' : undefined);
  }
  expect((await page.request.get(`${host.url}preview.jpg`)).ok()).toBe(true);

  const sitemap = existsSync(join(SITE, 'sitemap.xml')) && textOf(SITE, 'sitemap.xml').match(/(?<=<loc>)[^<]+/g);
  const listed = [...PAGES.filter((file) => !isUnlisted(file)), 'index.html'].map((file) => site + addressOf(file));
  expect(sitemap).toEqual(process.env.SITE_URL ? listed : false);
});
