import type { ReactNode } from 'react';
import { CardRow } from '@/app/_game/cards/CardRow';
import { PlayingCard } from '@/app/_game/cards/PlayingCard';
import { Picture } from '@/app/_ui/Picture';
import { useStored } from '@/app/_platform/storage/useStored';
import { Facts } from '@/app/_game/table/Facts';
import { Felt } from '@/app/_game/table/Felt';
import { heldSignsOf } from '@/app/_game/table/SignsHeld';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { HAND_SIZE, emptyTable, isBlind, teamOf, type Card, type Step } from '@/lib/engine';
import type { TableOptions } from '@/lib/play/practice/options';
import type { GameInPartie } from '@/lib/play/practice/record';
import { SETTINGS } from '@/lib/storage/display-settings';
import { roleNounOf } from '@/lib/language';
import { TableCentre } from './TableCentre';
import { PartnerFace } from './Deuten';
import { Motion } from './Motion';
import { Dealt } from './Players';
import { seenOf } from './what-the-player-sees';
import styles from './Table.module.css';

interface Props {
  game: GameInPartie;
  wheels: TableOptions['wheels'];
  gathering: boolean;
  /** Lifted while the coach looks at it. */
  chosen: Step | null;
  onStep: (step: Step) => void;
  onSigns: () => void;
}

export function Cloth({ game, wheels, gathering, chosen, onStep, onSigns }: Props): ReactNode {
  const { t } = useSpeaker();
  const { labels } = useStored(SETTINGS);
  const { round, seat } = game;
  const seen = seenOf(game, wheels);
  const { view, ranking, hand, topCardsOut } = seen;
  const held = round.game && heldSignsOf(view, round.game.table);
  const isShowing = !round.game && isBlind(view.rules);
  const tap = (card: Card): void => (round.game ? onStep(card) : isShowing ? onStep(`show:${card}`) : undefined);
  return (
    <Motion>
      <Felt className={styles.felt}>
        <div className={styles.cloth}>
          <Facts announced={view} table={round.game?.table ?? emptyTable(view.rules, view.score)} we={teamOf(seat)} />
          <div className={styles.between}>
            <TableCentre game={game} seen={seen} gathering={gathering} openCards={wheels.openCards}>
              {ranking && held && <PartnerFace ranking={ranking} held={held} onTap={onSigns} />}
            </TableCentre>
          </div>
          {wheels.topCards && ranking && (
            <div className={styles.out} role="group" aria-label={t('practice.still-out')}>
              <span aria-hidden>{t('practice.still-out')}</span>
              {topCardsOut.map((card) => (
                <PlayingCard key={card} card={card} bare />
              ))}
            </div>
          )}
          <div className={styles.hand} data-labels={labels || wheels.roles}>
            {hand ? (
              <CardRow
                cards={hand}
                room={HAND_SIZE}
                label={t('table.hand')}
                lookOf={(card) => ({
                  showName: labels,
                  role: wheels.roles && ranking ? roleNounOf(ranking, card) : null,
                  mark: card === chosen ? 'picked' : undefined,
                  onTap: () => tap(card),
                })}
              />
            ) : (
              <div className={styles.faceDown} role="img" aria-label={t('practice.face-down')}>
                {round.opening.hands[seat].map((_, index) => (
                  <Dealt key={index} index={index}>
                    <Picture of="back" />
                  </Dealt>
                ))}
              </div>
            )}
          </div>
        </div>
      </Felt>
    </Motion>
  );
}
