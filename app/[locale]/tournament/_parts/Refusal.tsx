import { useEffect, useRef, type ReactNode } from 'react';
import { bringIntoView } from '@/app/_platform/browser/scroll';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Problem } from '@/app/_ui/layout/Page';
import type { Line } from '@/lib/language';

/** It scrolls into view, since someone who types from slips does not watch the screen. */
export function Refusal({ of }: { of: Line | null | undefined }): ReactNode {
  const { say } = useSpeaker();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => bringIntoView(box.current, 'nearest'), [of]);
  return (
    of && (
      <div ref={box}>
        <Problem>{say(of)}</Problem>
      </div>
    )
  );
}
