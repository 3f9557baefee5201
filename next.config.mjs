import { siteAddress } from './scripts/site-address.mjs';

const { origin, basePath } = siteAddress(process.env);

/** @type {import('next').NextConfig} */
const config = {
  output: 'export',
  trailingSlash: true,
  basePath,
  env: { NEXT_PUBLIC_BASE_PATH: basePath, NEXT_PUBLIC_ORIGIN: origin },
  serverExternalPackages: ['esbuild', 'mdx-bundler'],
  // `npm run typecheck` does this, and a build need not do it twice.
  typescript: { ignoreBuildErrors: true },
  devIndicators: false,
  // In development it restarts each machine, and XState then takes the cancelled question to the coach for a failed one.
  reactStrictMode: false,
  // These two would write files into the repository and go online during a build.
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    globalNotFound: true,
    // The server's code runs once, during the build, and CI never builds twice.
    serverMinification: false,
    turbopackSourceMaps: process.env.NODE_ENV === 'development',
    turbopackFileSystemCacheForBuild: !process.env.CI,
  },
};

export default config;
