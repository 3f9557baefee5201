import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Choice } from '@/app/_ui/controls/Choice';
import { Fold } from '@/app/_ui/controls/Fold';
import type { Players } from '@/lib/engine';

interface Props<Count> {
  options: readonly Count[];
  value: Count;
  onChange: (players: Count) => void;
}

export function PlayersChoice<Count extends Players>(props: Props<Count>): ReactNode {
  const { t } = useSpeaker();
  return <Choice legend={t('table.players-ask')} labelOf={(players) => t('table.players', { players })} {...props} />;
}

/** Nearly everybody plays among four, so the choice is folded away. */
export function PlayersFold<Count extends Players>(props: Props<Count>): ReactNode {
  const { t } = useSpeaker();
  return (
    <Fold summary={t('table.players-now', { players: props.value })}>
      <PlayersChoice {...props} />
    </Fold>
  );
}
