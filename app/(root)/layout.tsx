import type { ReactNode } from 'react';
import '@/app/_shell/globals.css';

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="de">
      <body>{children}</body>
    </html>
  );
}
