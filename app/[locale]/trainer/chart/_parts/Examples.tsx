import Link from 'next/link';
import type { ReactNode } from 'react';
import { PlayingCard } from '@/app/_game/cards/PlayingCard';
import { pathOf } from '@/app/_platform/browser/paths';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Dialog } from '@/app/_ui/layout/Dialog';
import { Note } from '@/app/_ui/layout/Page';
import type { Cell } from '@/lib/coach/chart/chart';
import type { Example } from '@/lib/coach/chart/spot-deals';
import { DEFAULT_OPPONENT } from '@/lib/coach/types';
import type { Card } from '@/lib/engine';
import { percent } from '@/lib/language';
import { ANALYSIS_LINK } from '@/lib/play/analysis/entered-position';
import { writeLink } from '@/lib/storage/link';
import type { ChartWords } from './chart-words';
import styles from './Examples.module.css';
import { Legend, ShareBar } from './Shares';

const Cards = ({ label, cards }: { label: string; cards: readonly Card[] }): ReactNode =>
  cards.length > 0 && (
    <div role="group" aria-label={label}>
      <span aria-hidden>{label}</span>
      <div className={styles.cards}>
        {cards.map((card) => (
          <PlayingCard key={card} card={card} bare />
        ))}
      </div>
    </div>
  );

function Hand({ example: { position, own, partner } }: { example: Example }): ReactNode {
  const { t, locale } = useSpeaker();
  const { schlag = '', trumpf = '' } = position;
  const link = writeLink(ANALYSIS_LINK, { position, opponent: DEFAULT_OPPONENT });
  return (
    <li className={styles.example} data-example>
      <p className={styles.heading}>
        <b>{t('chart.announced', { schlag: schlag === 'W' ? 'weli' : schlag, trumpf })}</b>
        <Link href={`${pathOf(locale, 'analysis')}#${link}`} prefetch={false}>
          {t('chart.ask-coach')}
        </Link>
      </p>
      <div className={styles.hands}>
        <Cards label={t('table.place', { place: 0 })} cards={own} />
        <Cards label={t('table.place', { place: 2 })} cards={partner} />
      </div>
    </li>
  );
}

interface Props {
  words: ChartWords;
  cell: Cell;
  onPractise: () => void;
  onClose: () => void;
}

export function Examples({ words, cell, onPractise, onClose }: Props): ReactNode {
  const { t } = useSpeaker();
  return (
    <Dialog title={words.hands(cell)} onClose={onClose} decisive>
      <ShareBar words={words} shares={cell.shares} />
      <Legend words={words} shares={cell.shares} />
      <Note>{t('chart.frequency', { percent: percent(cell.frequency) })}</Note>
      <ul className={styles.examples}>
        {cell.examples.map((example, index) => (
          <Hand key={index} example={example} />
        ))}
      </ul>
      <ButtonRow className={styles.actions}>
        <Button onClick={onClose}>{t('shell.close')}</Button>
        <Button look="primary" onClick={onPractise}>
          {t('chart.practise')}
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
