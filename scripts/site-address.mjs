// Plain JavaScript, because next.config.mjs reads it too.

/** Where the site will live. `origin` is empty when only the path is known. */
export function siteAddress({ SITE_URL = '', BASE_PATH = '' }) {
  if (SITE_URL && !(/^https?:\/\/[^?#]+$/.test(SITE_URL) && URL.canParse(SITE_URL)))
    throw new Error(`SITE_URL must look like https://example.org/watten/, not "${SITE_URL}".`);
  const { origin, pathname } = SITE_URL ? new URL(SITE_URL) : { origin: '', pathname: '' };
  const [inUrl, given] = [pathname, BASE_PATH].map((path) => path.replace(/\/$/, ''));
  if (inUrl && given && inUrl !== given)
    throw new Error(`SITE_URL ends in "${inUrl}", but BASE_PATH is "${given}". Set only one of them.`);
  const basePath = inUrl || given;
  if (!/^(\/[\w~-][\w.~-]*)*$/.test(basePath))
    throw new Error(`The base path must look like /watten, in plain letters and digits, not "${basePath}".`);
  return { origin, basePath };
}
