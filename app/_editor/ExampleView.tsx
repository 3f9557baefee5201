import type { ReactNode } from 'react';
import { PlayingCard } from '@/app/_cards/PlayingCard';
import { useSpeaker } from '@/app/_words/WordsProvider';
import type { Example } from '@/lib/house/examples';
import styles from './ExampleView.module.css';

export function ExampleView({ example }: { example: Example }): ReactNode {
  const { t, say } = useSpeaker();
  const { announcement, table, winner, hand, legal, lines, checks } = example;
  const { schlag, trumpf } = announcement ?? {};
  return (
    <div className={styles.example} data-example>
      <p className={styles.title}>
        <strong>{t('editor.example.title')}</strong>{' '}
        {schlag && trumpf && t('editor.example.announced', { schlag, trumpf })}
      </p>
      {table && (
        <div className={styles.piles}>
          <div className={styles.pile} role="group" aria-label={t('editor.example.on-table')}>
            {table.map((card) => (
              <PlayingCard key={card} card={card} bare mark={card === winner ? 'wins' : undefined} />
            ))}
          </div>
          {hand && (
            <div className={styles.hand} role="group" aria-label={t('editor.example.hand')}>
              {hand.map((card) => (
                <span key={card}>
                  <PlayingCard card={card} bare mark={legal?.includes(card) ? undefined : 'faded'} />
                  {t(legal?.includes(card) ? 'editor.example.allowed' : 'editor.example.forbidden')}
                </span>
              ))}
            </div>
          )}
        </div>
      )}
      <p>
        {winner && <strong>{t('editor.example.wins', { winner })}</strong>} {say(lines)}
      </p>
      {checks && (
        <ul className={styles.checks}>
          {checks.map(({ question, yes }, index) => (
            <li key={index}>
              {say(question)} <strong>{t(yes ? 'editor.yes' : 'editor.no')}</strong>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** For a setting in which the engine has nothing to judge. */
export function SheetSentence({ children }: { children: string }): ReactNode {
  const { t } = useSpeaker();
  return (
    <div className={styles.sentence}>
      <p className={styles.title}>
        <strong>{t('editor.on-sheet')}</strong>
      </p>
      <p>{children}</p>
    </div>
  );
}
