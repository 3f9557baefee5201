export function siteAddress(env: Record<string, string | undefined>): { origin: string; basePath: string };
