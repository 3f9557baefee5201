import Link from 'next/link';
import { useMemo, type ComponentProps, type ReactNode } from 'react';
import { pathOf } from '@/app/_platform/browser/paths';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { storeOf } from '@/app/_platform/storage/useStored';
import { linkTo } from '@/lib/play/practice/hidden-style';
import type { PartieRecord } from '@/lib/play/practice/record';
import { REVIEW_PLACE } from '@/lib/play/review/kept-reviews';

interface Props extends Omit<ComponentProps<typeof Link>, 'href'> {
  record: PartieRecord;
  game: number;
  moment: number;
}

/** Opens the review of a finished Partie at one moment. */
export function ReviewLink({ record, game, moment, ...link }: Props): ReactNode {
  const { locale } = useSpeaker();
  const partie = useMemo(() => linkTo(record), [record]);
  return (
    <Link
      {...link}
      href={`${pathOf(locale, 'table', 'review')}#${partie}`}
      prefetch={false}
      onClick={() => storeOf(REVIEW_PLACE).update(() => ({ partie, game, moment }))}
    />
  );
}
