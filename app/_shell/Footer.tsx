import type { ReactNode } from 'react';
import { SuitSign } from '@/app/_game/cards/SuitSign';
import { StoredNote } from './notices/Notices';
import { getSpeaker } from '@/app/_platform/language/server';
import { SUITS } from '@/lib/engine';
import styles from './Footer.module.css';

export async function Footer(): Promise<ReactNode> {
  const { t } = await getSpeaker();
  return (
    <footer className={styles.footer} data-surround>
      <div className={styles.suits}>
        {SUITS.map((suit) => (
          <SuitSign key={suit} suit={suit} />
        ))}
      </div>
      <p>{t('shell.footer')}</p>
      <StoredNote />
    </footer>
  );
}
