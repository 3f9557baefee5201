import { useEffect, type ReactNode } from 'react';
import styles from './SheetPage.module.css';

/** A page that prints on A4. A browser names the PDF after the `title`. */
export function Printable({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  useEffect(() => {
    if (!title) return;
    const restore = document.title;
    const listening = new AbortController();
    window.addEventListener('beforeprint', () => void (document.title = title), listening);
    window.addEventListener('afterprint', () => void (document.title = restore), listening);
    return () => listening.abort();
  }, [title]);

  return (
    <div className={styles.page}>
      {/* A rule in a style sheet would stay in force on the pages that follow. */}
      <style>{'@page { size: A4; margin: 12mm }'}</style>
      {children}
    </div>
  );
}
