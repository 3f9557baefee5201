import { useRef, type ReactNode } from 'react';
import { Button } from '@/app/_ui/controls/Button';
import { line, type Line } from '@/lib/language';
import { attempt } from '@/lib/tournament/refusal';

interface Props {
  /** It may throw the desk's refusals. */
  onRead: (bytes: Uint8Array) => void;
  onRefusal: (cause: Line | null) => void;
  children: ReactNode;
}

// Past every reader's limit, so that a video picked by mistake is refused without being loaded.
const MOST_BYTES = 8 * 1024 * 1024;

export function FileButton({ onRead, onRefusal, children }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);

  async function read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    input.value = '';
    if (!file) return;
    const bytes = await file
      .slice(0, MOST_BYTES)
      .arrayBuffer()
      .catch(() => null);
    if (!bytes) return onRefusal(line('desk.refusal.file-unreadable'));
    const outcome = attempt(() => onRead(new Uint8Array(bytes)));
    onRefusal('refused' in outcome ? outcome.refused : null);
  }

  return (
    <>
      <Button onClick={() => picker.current?.click()}>{children}</Button>
      <input ref={picker} type="file" hidden onChange={(event) => read(event.target)} />
    </>
  );
}
