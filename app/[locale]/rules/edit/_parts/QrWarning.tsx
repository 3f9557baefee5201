import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { qrLinkOf } from '@/app/_house/sheet/qr-link';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { RuleSet } from '@/lib/house/rule-set';
import { Warning } from '@/app/_ui/layout/Page';

/** Says while there is still time to shorten them which texts the sheet's QR code has no room for. */
export function QrWarning({ set }: { set: RuleSet }): ReactNode {
  const [speaker, settled] = [useSpeaker(), useDeferredValue(set)];
  const { address, lacks } = useMemo(() => qrLinkOf(location.origin, settled, speaker), [settled, speaker]);
  if (address && lacks.length === 0) return null;
  return <Warning>{address ? speaker.t('editor.qr-short', { lacks }) : speaker.t('sheet.qr-none')}</Warning>;
}
