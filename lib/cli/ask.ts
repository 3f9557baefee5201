import { once } from 'node:events';
import { loadTablesFor } from '@/lib/coach';
import { CliError, describeError } from './cli-error';
import { MAX_LINE_LENGTH, MAX_MESSAGE_LENGTH } from './limits';
import { linesOf } from './lines';
import { QUESTIONS } from './questions';

function parseQuestion(text: string): { ask?: unknown; players?: unknown } {
  try {
    const parsed: unknown = JSON.parse(text);
    if (typeof parsed === 'object' && parsed !== null && !Array.isArray(parsed)) return parsed;
  } catch (error) {
    throw new CliError('bad-json', `The line is not JSON: ${describeError(error).message}`);
  }
  throw new CliError(
    'bad-question',
    'A question is a JSON object, such as {"ask":"ranking","schlag":"O","trumpf":"L"}',
  );
}

function errorReply(error: unknown, isForTwo = false): object {
  const { code, message } = describeError(error, isForTwo);
  const isLong = message.length > MAX_MESSAGE_LENGTH;
  return { error: { code, message: isLong ? `${message.slice(0, MAX_MESSAGE_LENGTH - 1)}…` : message } };
}

const TOO_LONG = new CliError('line-too-long', `A line may have at most ${MAX_LINE_LENGTH} characters`);

export function replyTo(text: string): object {
  let question: ReturnType<typeof parseQuestion> = {};
  try {
    question = parseQuestion(text.trim());
    if (typeof question.ask === 'string' && Object.hasOwn(QUESTIONS, question.ask))
      return QUESTIONS[question.ask](question);
    throw new CliError('unknown-question', `ask: use one of ${Object.keys(QUESTIONS).join(', ')}`);
  } catch (error) {
    return errorReply(error, question.players === 2);
  }
}

export async function ask(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): Promise<void> {
  await loadTablesFor({ players: 2 });
  for await (const text of linesOf(input, MAX_LINE_LENGTH)) {
    if (text?.trim() === '') continue;
    const reply = text === null ? errorReply(TOO_LONG) : replyTo(text);
    // Replies to a slow reader must not pile up.
    if (!output.write(`${JSON.stringify(reply)}\n`)) await once(output, 'drain');
  }
}
