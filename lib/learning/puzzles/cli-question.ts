import { seated } from '@/lib/engine';
import { presetOf } from '@/lib/house/settings/presets';
import { kindOf, rulesOfTask, type CliQuestion, type Task } from '@/lib/scenarios';
import { isOneQuestion, type Theme } from './puzzle';

/** Naming a card is a matter of looking, and two scores take two questions. */
export const hasQuestion = (theme: Theme): boolean =>
  isOneQuestion(theme) && theme !== 'name-card' && theme !== 'two-scores';

/** The question whose reply settles the task; null if no single one does. */
export function questionOf(task: Task): CliQuestion | null {
  const [fields, rules] = [kindOf(task).cliQuestion?.(task), seated(rulesOfTask(task), 4)];
  const { players } = rulesOfTask(task);
  return fields ? { ...fields, rules: presetOf(rules) ?? rules, ...(players && { players }) } : null;
}
