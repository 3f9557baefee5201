import type { ReactNode } from 'react';
import { FONTS } from '@/app/_shell/fonts';
import '@/app/_shell/globals.css';

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html className={FONTS} lang="de">
      <body>{children}</body>
    </html>
  );
}
