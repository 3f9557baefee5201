import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { PlayingCard } from '@/app/_game/cards/PlayingCard';
import { AdviceView } from '@/app/_game/coach/CoachView';
import { VerdictText } from '@/app/_game/coach/VerdictText';
import { Felt } from '@/app/_game/table/Felt';
import { Button } from '@/app/_ui/controls/Button';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Advice } from '@/lib/coach/types';
import { roundViewOf, type Card, type Step } from '@/lib/engine';
import { assumedStyle } from '@/lib/play/practice/hidden-style';
import type { TableOptions } from '@/lib/play/practice/options';
import { costlyOption, hintTopics } from '@/lib/play/practice/player';
import type { GameInPartie, PartieRecord } from '@/lib/play/practice/record';
import { tellAdvice } from '@/lib/language';
import { Dialog } from '@/app/_ui/layout/Dialog';
import { Note } from '@/app/_ui/layout/Page';
import styles from './Table.module.css';
import { seenOf } from './what-the-player-sees';

function Cards({ label, cards }: { label: string; cards: readonly Card[] }): ReactNode {
  return (
    cards.length > 0 && (
      <div role="group" aria-label={label}>
        <small aria-hidden>{label}</small>
        <div>
          {cards.map((card) => (
            <PlayingCard key={card} card={card} bare />
          ))}
        </div>
      </div>
    )
  );
}

/** The dialog covers the table, so it repeats the cards that the advice lights. */
export function Hint({
  game,
  record,
  wheels,
  onClose,
}: {
  game: GameInPartie;
  record: PartieRecord;
  wheels: TableOptions['wheels'];
  onClose: () => void;
}): ReactNode {
  const { t } = useSpeaker();
  const opponent = assumedStyle(record);
  const entry = useMemo(() => ({ position: roundViewOf(game.round, game.seat), opponent }), [game, opponent]);
  const [trick, hand] = [game.round.game?.table.trick.cards ?? [], seenOf(game, wheels).hand ?? []];
  const room: CSSProperties & { '--count': number } = { '--count': trick.length + hand.length };
  return (
    <Dialog title={t('practice.hint')} onClose={onClose}>
      <Felt className={styles.inSight}>
        <div className={styles.repeated} style={room}>
          <Cards label={t('practice.trick')} cards={trick} />
          <Cards label={t('table.hand')} cards={hand} />
        </div>
      </Felt>
      {hintTopics(game).map((about) => (
        <AdviceView key={about} entry={entry} about={about} />
      ))}
      {record.hidden && <Note>{t('people.assumed')}</Note>}
    </Dialog>
  );
}

interface Props {
  advice: Advice;
  step: Step;
  isStyleHidden: boolean;
  takeBack: () => void;
  confirm: () => void;
}

/** "Sicher?" */
export function Warning({ advice, step, isStyleHidden, takeBack, confirm }: Props): ReactNode {
  const { t } = useSpeaker();
  const chosen = costlyOption(advice, step);
  if (!chosen) return null;
  return (
    <Dialog title={t('practice.sure')} onClose={takeBack} decisive>
      <VerdictText telling={tellAdvice(advice, chosen.action)} />
      {isStyleHidden && advice.stake && <Note>{t('people.assumed')}</Note>}
      <div className={styles.pair}>
        <Button look="primary" onClick={takeBack}>
          {t('practice.take-back')}
        </Button>
        <Button onClick={confirm}>{t('practice.anyway')}</Button>
      </div>
    </Dialog>
  );
}
