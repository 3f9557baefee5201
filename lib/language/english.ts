import en from 'zod/v4/locales/en.js';
import * as z from 'zod/mini';
import type { RuleError } from '@/lib/engine';
import { messagesFor } from './catalog';
import { ruleErrorLines } from './reasons';
import { createSpeaker } from './speaker';

// The command line and the build speak English. Pages do not import this file.
z.config(en());

export const english = createSpeaker('en', messagesFor('en'));

const englishForTwo = createSpeaker('en', messagesFor('en'), {}, 2);

export const describeRuleError = (error: RuleError, isForTwo = false): string =>
  (isForTwo ? englishForTwo : english).say(ruleErrorLines(error));

/** The first fault of a failed parse, with the field it is in. */
export function describeIssues({ issues: [issue] }: z.core.$ZodError): string {
  return issue.path.length > 0 ? `${issue.path.join('.')}: ${issue.message}` : issue.message;
}
