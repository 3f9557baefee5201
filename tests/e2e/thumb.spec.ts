import { thumbRulesOf } from '@/lib/coach/thumb/thumb-rules';
import { PRESETS } from '@/lib/house/settings/presets';
import { byTouch, expect, storeRules, test, visit } from './fixtures';
import { answerAs } from './scenarios';

test('the Faustregeln have the table’s numbers in their lesson and on the crib card, and name an exception', async ({
  page,
}) => {
  const { rechte, linke } = thumbRulesOf(PRESETS.tirol);
  const count = new RegExp(`zählen: Rechter? ${rechte}, Linker? ${linke} und`);
  await storeRules(page, 'tirol');
  await visit(page, '/de/lessons/faustregeln/');
  await expect(page.locator('[data-thumb-rules]').first()).toContainText(count);
  await answerAs('right', page.locator('[data-scenario=count-your-hand]'), byTouch);
  const exception = page.locator('[data-scenario=thumb-misleads]');
  await answerAs('wrong', exception, byTouch);
  await expect(exception.locator('[data-verdict]')).toContainText('eine Ausnahme von den Faustregeln');

  await visit(page, '/de/crib/');
  await expect(page.locator('[data-thumb-rules] li')).toHaveCount(6);
  await expect(page.locator('[data-thumb-rules]')).toContainText(count);
});
