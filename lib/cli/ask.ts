import { createInterface } from 'node:readline';
import { CliError, describeError } from './cli-error';
import { QUESTIONS } from './questions';

function parseQuestion(text: string): { ask?: unknown } {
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

export function replyTo(text: string): object {
  try {
    const question = parseQuestion(text.trim());
    if (typeof question.ask === 'string' && Object.hasOwn(QUESTIONS, question.ask))
      return QUESTIONS[question.ask](question);
    throw new CliError('unknown-question', `ask: use one of ${Object.keys(QUESTIONS).join(', ')}`);
  } catch (error) {
    return { error: describeError(error) };
  }
}

export async function ask(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): Promise<void> {
  for await (const text of createInterface({ input, crlfDelay: Infinity })) {
    if (text.trim()) output.write(`${JSON.stringify(replyTo(text))}\n`);
  }
}
