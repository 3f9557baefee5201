import { RuleError } from '@/lib/engine';
import { describeRuleError } from '@/lib/language/english';

/** A fault in what the user typed or sent. */
export class CliError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
    this.name = 'CliError';
  }
}

export function describeError(error: unknown, isForTwo = false): { code: string; message: string } {
  if (error instanceof RuleError) return { code: error.refusal.code, message: describeRuleError(error, isForTwo) };
  if (error instanceof CliError) return { code: error.code, message: error.message };
  return { code: 'internal', message: error instanceof Error ? error.message : String(error) };
}
