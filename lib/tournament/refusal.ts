import { line, type Line, type MessageKey, type Values } from '@/lib/language';

type CauseOf<Key> = Key extends `desk.refusal.${infer Cause}` ? Cause : never;

/** The desk will not do something, and says why. */
export class DeskRefusal extends Error {
  constructor(readonly cause: Line) {
    super(cause.key);
  }
}

export function refuse(cause: CauseOf<MessageKey>, values?: Values): never {
  throw new DeskRefusal(line(`desk.refusal.${cause}`, values));
}

export function attempt<Done>(action: () => Done): { done: Done } | { refused: Line } {
  try {
    return { done: action() };
  } catch (error) {
    if (error instanceof DeskRefusal) return { refused: error.cause };
    throw error;
  }
}
