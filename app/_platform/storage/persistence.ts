import { KEEPING } from '@/lib/backup/storage-promise';
import { patchStored, storeOf } from './useStored';

// The answer is stored, so that a page can show or leave out the notice in its first frame.
async function note(answer: Promise<boolean> | undefined): Promise<boolean> {
  const promised = (await answer?.catch(() => false)) ?? false;
  if (promised !== storeOf(KEEPING).read().promised) patchStored(KEEPING, { promised });
  return promised;
}

// Without HTTPS there is no `navigator.storage`.
export const checkKeeping = (): Promise<boolean> => note(navigator.storage?.persisted());

/** Firefox puts the question to the reader, so this follows a tap under our own explanation. */
export function askToKeep(): Promise<boolean> {
  patchStored(KEEPING, { told: true });
  return note(navigator.storage?.persist());
}
