import type { ReactNode } from 'react';
import { FONTS } from '@/app/_shell/fonts';
import '@/app/_shell/globals.css';
import { FIRST_LOCALE } from '@/lib/language';

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html className={FONTS} lang={FIRST_LOCALE} suppressHydrationWarning>
      <body>{children}</body>
    </html>
  );
}
