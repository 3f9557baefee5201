import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { Trainer } from './_parts/Trainer';
import { SCENARIO_WORDS, Words, getSpeaker } from '@/app/_platform/language/server';
import type { MessageKey } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { isTheme } from '@/lib/learning/puzzles/puzzle';
import { DRILLS, isDrill, type Drill } from '@/lib/learning/training/drill';

interface Props {
  params: Promise<{ drill: string }>;
}

export const generateStaticParams = (): { drill: Drill }[] => DRILLS.map((drill) => ({ drill }));

async function drillOf({ params }: Props): Promise<{ drill: Drill; title: MessageKey }> {
  const { drill } = await params;
  if (!isDrill(drill)) notFound();
  return { drill, title: isTheme(drill) ? `theme.${drill}` : `trainer.mode.${drill}` };
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { t } = await getSpeaker();
  return { title: `${t((await drillOf(props)).title)} · ${t('trainer.title')}`, description: t('trainer.lead') };
}

export default async function DrillPage(props: Props): Promise<ReactNode> {
  const [{ drill, title }, { locale }] = await Promise.all([drillOf(props), getSpeaker()]);
  return (
    <Words of={['trainer', 'theme', 'timeline', 'two', ...SCENARIO_WORDS]}>
      <Trainer drill={drill} title={messagesFor(locale)[title] ?? ''} />
    </Words>
  );
}
