import * as z from 'zod/mini';
import { scenarioStateSchema, type ScenarioState } from '@/lib/scenarios/state';
import { tabFormat } from '@/lib/storage/store';

const openTasksSchema = z.object({
  /** Stands for the reader's rules. Under others the same ids pose other questions. */
  under: z.string(),
  tasks: z.record(z.string(), scenarioStateSchema),
});

type OpenTasks = z.infer<typeof openTasksSchema>;

/** The hints and answers of the lessons' tasks, by scenario id. */
export const OPEN_TASKS = tabFormat('watten.open-tasks', openTasksSchema, { under: '', tasks: {} });

export const statesUnder = (open: OpenTasks, under: string): Record<string, ScenarioState> =>
  open.under === under ? open.tasks : {};

export const withState = (open: OpenTasks, under: string, id: string, state: ScenarioState): OpenTasks => ({
  under,
  tasks: { ...statesUnder(open, under), [id]: state },
});

export const withoutVerdicts = (open: OpenTasks): OpenTasks => ({
  ...open,
  tasks: Object.fromEntries(Object.entries(open.tasks).filter(([, { isJudged }]) => !isJudged)),
});
