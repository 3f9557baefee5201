import type { Metadata } from 'next';
import type { ReactNode } from 'react';

// An embed is empty without its fragment, so it stays out of search engines and the sitemap.
export const metadata: Metadata = { robots: { index: false } };

export default function EmbedLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
