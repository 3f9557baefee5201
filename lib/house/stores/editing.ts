import * as z from 'zod/mini';
import { PRESET_IDS } from '@/lib/house/settings/presets';
import { ROW_SCHEMAS } from '@/lib/house/rule-set';
import { tabFormat } from '@/lib/storage/store';

const editingSchema = z.object({
  /** The first screen's answers, before there is a set to keep them in. */
  name: z.string(),
  base: z.nullable(z.enum(PRESET_IDS)),
  /** The steps whose fold is open. A step goes by its address, `ID/STEP`, and has at most one fold and one list. */
  unfolded: z.array(z.string()),
  /** The row that undo brings back. */
  removed: z.nullable(z.object({ step: z.string(), index: z.int(), row: z.union(ROW_SCHEMAS) })),
});

export type EditingState = z.infer<typeof editingSchema>;

/** What the editor is in the middle of, beyond the draft. */
export const EDITING = tabFormat('watten.editing', editingSchema, {
  name: '',
  base: null,
  unfolded: [],
  removed: null,
});
