import { createHash } from 'node:crypto';

const INLINE_SCRIPT = /<script(?![^>]* src=)[^>]*>(.*?)<\/script>/gs;
const CHARSET = '<meta charSet="utf-8"/>';

/**
 * Adds the content security policy: only the site's own files and this page's own inline scripts, and no eval.
 * It is a meta tag, so that it holds on any host, and it leaves clubs free to frame the page.
 */
export function withPolicy(html: string): string {
  if (!html.includes(CHARSET)) throw new Error(`The policy goes after ${CHARSET}, which a page lacks.`);
  const hashes = Array.from(
    html.matchAll(INLINE_SCRIPT),
    ([, script]) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  const policy = [
    "default-src 'self'",
    ["script-src 'self'", ...new Set(hashes)].join(' '),
    // React and the animations write style attributes.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join('; ');
  return html.replace(CHARSET, `${CHARSET}<meta http-equiv="Content-Security-Policy" content="${policy}"/>`);
}
