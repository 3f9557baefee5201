import { storeOf } from '@/app/_platform/storage/useStored';
import { PARTIEN, withPartie, withoutPartie } from '@/lib/play/practice/partien';
import { PRACTICE, type PartieRecord } from '@/lib/play/practice/record';

// A Partie leaves one store before it enters the other, so that a nearly full storage has room for the move.

export function clearTable(): void {
  const current = storeOf(PRACTICE).read();
  storeOf(PRACTICE).update(() => null);
  if (current) storeOf(PARTIEN).update((partien) => withPartie(partien, current));
  window.scrollTo(0, 0);
}

export const forget = (record: PartieRecord): void =>
  storeOf(PARTIEN).update((partien) => withoutPartie(partien, record));

/** Starts a new Partie, or resumes one from the list. */
export function sitDownTo(record: PartieRecord): void {
  clearTable();
  forget(record);
  storeOf(PRACTICE).update(() => record);
}
