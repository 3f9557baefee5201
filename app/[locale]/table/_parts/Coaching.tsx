import { useMemo, type ReactNode } from 'react';
import { AdviceView } from '@/app/_game/coach/CoachView';
import { Button } from '@/app/_ui/controls/Button';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Advice, Opponent } from '@/lib/coach/types';
import { roundViewOf, type Step } from '@/lib/engine';
import { costlyOption, hintTopics } from '@/lib/play/practice/player';
import type { GameInPartie } from '@/lib/play/practice/record';
import { chanceLine, costLines, percent, stakeReasonLine, stakeVerdictLine } from '@/lib/language';
import { Dialog } from '@/app/_ui/layout/Dialog';
import styles from './Table.module.css';

export function Hint({
  game,
  opponent,
  onClose,
}: {
  game: GameInPartie;
  opponent: Opponent;
  onClose: () => void;
}): ReactNode {
  const { t } = useSpeaker();
  const entry = useMemo(() => ({ position: roundViewOf(game.round, game.seat), opponent }), [game, opponent]);
  return (
    <Dialog title={t('practice.hint')} onClose={onClose}>
      {hintTopics(game).map((about) => (
        <AdviceView key={about} entry={entry} about={about} />
      ))}
    </Dialog>
  );
}

interface Props {
  advice: Advice;
  step: Step;
  takeBack: () => void;
  confirm: () => void;
}

/** "Sicher?" */
export function Warning({ advice, step, takeBack, confirm }: Props): ReactNode {
  const { t, say } = useSpeaker();
  const [chosen, [best]] = [costlyOption(advice, step), advice.options];
  if (!chosen) return null;
  return (
    <Dialog title={t('practice.sure')} onClose={takeBack} decisive>
      <p>
        <strong>
          {advice.stake
            ? say(stakeVerdictLine(advice))
            : t('practice.better-card', {
                card: chosen.action,
                win: percent(chosen.win ?? 0),
                best: best.action,
                bestWin: percent(best.win ?? 0),
              })}
        </strong>{' '}
        {say([
          ...(advice.stake ? [chanceLine(advice.win), stakeReasonLine(advice)] : []),
          ...costLines(advice, chosen),
        ])}
      </p>
      <div className={styles.pair}>
        <Button look="primary" onClick={takeBack}>
          {t('practice.take-back')}
        </Button>
        <Button onClick={confirm}>{t('practice.anyway')}</Button>
      </div>
    </Dialog>
  );
}
