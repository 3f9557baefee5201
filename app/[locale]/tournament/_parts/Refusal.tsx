import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Problem } from '@/app/_ui/layout/Page';
import type { Line } from '@/lib/language';

export function Refusal({ of }: { of: Line | null | undefined }): ReactNode {
  const { say } = useSpeaker();
  return of && <Problem>{say(of)}</Problem>;
}
