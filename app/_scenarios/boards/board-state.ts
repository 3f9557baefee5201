import type { CardLook } from '@/app/_game/cards/PlayingCard';
import type { Card, Ranking } from '@/lib/engine';
import type { Answer, Input, KindName, TaskOf } from '@/lib/scenarios';
import { roleNounOf } from '@/lib/language';

/** Where a scenario stands, as far as its table needs to know. */
export interface BoardState {
  input: Input;
  answer: Answer;
  /** Set once there is a verdict. */
  judged: { right: boolean; solution: Answer } | null;
  /** A hint or the verdict has given the labels away. */
  revealed: boolean;
  /** The reader's setting for names under the cards. */
  labels: boolean;
  takesAnswer: boolean;
  onPick: (option: string) => void;
}

export type BoardProps<Name extends KindName> = BoardState & { task: TaskOf<Name> };

export function markOf(
  { answer, judged, input }: BoardState,
  option: string,
): 'right' | 'wrong' | 'picked' | undefined {
  const picked = answer.includes(option);
  if (!judged) return picked ? 'picked' : undefined;
  if (input.mode === 'order') return undefined;
  if (judged.right) return picked ? 'right' : undefined;
  if (judged.solution.includes(option)) return 'right';
  return picked ? 'wrong' : undefined;
}

/** A card's label, mark and tap. Pass no ranking where roles mean nothing yet. */
export function cardLook(state: BoardState, ranking: Ranking | null, card: Card): CardLook {
  const { input, answer, revealed, labels, takesAnswer, onPick } = state;
  const label = { showName: labels || revealed, role: revealed && ranking ? roleNounOf(ranking, card) : null };
  if (input.labels || !input.options.includes(card)) return label;
  return {
    ...label,
    mark: markOf(state, card),
    onTap: () => onPick(card),
    disabled: !takesAnswer,
    pressed: input.mode === 'one' ? undefined : answer.includes(card),
  };
}
