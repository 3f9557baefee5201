import { checkScenario, readScenarios } from '@/lib/authoring/scenario-files';
import { advise, loadTablesFor } from '@/lib/coach';
import { ACTIVE_RULES, ruleSetOf } from '@/lib/house/stores/active-rules';
import { SITTINGS } from '@/lib/learning/training/sitting';
import { poseScenario, poseTask, prepare } from '@/lib/scenarios';

const WRITTEN = readScenarios('content/scenarios');

/** As quick or as thorough as the page's coach, so that both come to the same figures. */
async function coachOf(scenario) {
  const coaching = await scenario.evaluate(() => window.wattenSurroundings.coaching);
  return ({ position, options }) =>
    loadTablesFor(position.rules).then(() => advise(position, { ...options, ...coaching }));
}

/** A lesson's task is found in the content, and a puzzle in what the tab keeps of its sitting. */
async function posingOf(scenario) {
  const { id, kind, active, sittings } = await scenario.evaluate(
    (element, keys) => ({
      id: element.dataset.scenario,
      kind: element.querySelector('[data-kind]').dataset.kind,
      active: JSON.parse(localStorage.getItem(keys.active))?.data,
      sittings: JSON.parse(sessionStorage.getItem(keys.sittings))?.data,
    }),
    { active: ACTIVE_RULES.key, sittings: SITTINGS.key },
  );
  if (!WRITTEN.has(id))
    return poseTask(Object.values(sittings).find(({ served }) => served?.puzzle.id === id).served.puzzle.task);
  const { rules, signals, names } = ruleSetOf(ACTIVE_RULES.schema.parse(active ?? ACTIVE_RULES.empty));
  return poseScenario(checkScenario(WRITTEN.get(id), kind), rules, { signals, names });
}

/** A right and a wrong answer to the task on show, from the engine and the coach rather than from the page. */
export async function answersTo(scenario) {
  await scenario.locator('[data-ready=true]').waitFor();
  const askCoach = await coachOf(scenario);
  const { posed, evaluation } = await prepare(await posingOf(scenario), askCoach, new AbortController().signal);
  const { mode, options } = posed.brief.input;
  const tries = mode === 'order' ? [evaluation.solution.toReversed()] : [...options.map((each) => [each]), options];
  return { right: evaluation.solution, wrong: tries.find((answer) => !evaluation.judge(answer).right) };
}
