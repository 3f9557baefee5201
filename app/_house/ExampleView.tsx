import type { ReactNode } from 'react';
import { PlayingCard } from '@/app/_game/cards/PlayingCard';
import { ScoreSlate } from '@/app/_game/table/Scoreboard';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Example } from '@/lib/house/examples';
import styles from './ExampleView.module.css';

export function ExampleView({ example }: { example: Example }): ReactNode {
  const { t, say } = useSpeaker();
  const { announcement, table, winner, hand, legal, tafel, lines, checks } = example;
  const { schlag, trumpf } = announcement ?? {};
  return (
    <div className={styles.example} data-example>
      <p className={styles.title}>
        <strong>{t('example.title')}</strong> {schlag && trumpf && t('example.announced', { schlag, trumpf })}
      </p>
      {tafel && <ScoreSlate {...tafel} />}
      {table && (
        <div className={styles.piles} data-crowded={table.length + (hand?.length ?? 0) > 4 || undefined}>
          <div className={styles.pile} role="group" aria-label={t('example.on-table')}>
            {table.map((card) => (
              <PlayingCard key={card} card={card} bare mark={card === winner ? 'wins' : undefined} />
            ))}
          </div>
          {hand && (
            <div className={styles.hand} role="group" aria-label={t('example.hand')}>
              {hand.map((card) => (
                <span key={card}>
                  <PlayingCard card={card} bare mark={legal?.includes(card) ? undefined : 'faded'} />
                  {t(legal?.includes(card) ? 'example.allowed' : 'example.forbidden')}
                </span>
              ))}
            </div>
          )}
        </div>
      )}
      <p>
        {winner && <strong>{t('example.wins', { winner })}</strong>} {say(lines)}
      </p>
      {checks && (
        <ul className={styles.checks}>
          {checks.map(({ question, yes }, index) => (
            <li key={index}>
              {say(question)} <strong>{t('example.answer', { yes })}</strong>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** For a setting that has no example, since it does not arise under the nearest playable rules. */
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
