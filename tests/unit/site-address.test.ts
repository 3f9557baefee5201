import { expect, test } from 'vitest';
import { siteAddress } from '@/scripts/site-address.mjs';

test.each([
  [{}, '', ''],
  [{ BASE_PATH: '/watten/' }, '', '/watten'],
  [{ SITE_URL: 'https://example.org' }, 'https://example.org', ''],
  [{ SITE_URL: 'https://example.org/a/b/' }, 'https://example.org', '/a/b'],
  [{ SITE_URL: 'https://example.org/', BASE_PATH: '/a' }, 'https://example.org', '/a'],
])('%o is understood', (env, origin, basePath) => {
  expect(siteAddress(env)).toEqual({ origin, basePath });
});

test.each([
  [{ SITE_URL: 'example.org' }, 'SITE_URL must look like'],
  [{ BASE_PATH: 'watten' }, 'must look like /watten'],
  [{ SITE_URL: 'https://example.org/a', BASE_PATH: '/b' }, 'Set only one'],
])('%o is refused with its cause', (env, cause) => {
  expect(() => siteAddress(env)).toThrow(cause);
});
