import type { ComponentProps, ReactNode } from 'react';
import { Words, getSpeaker } from '@/app/_platform/language/server';
import { Page } from '@/app/_ui/layout/Page';
import type { MessageKey, Namespace } from '@/lib/language';

type TitledBy<Key> = Key extends `${infer Name}.title` ? (`${Name}.lead` extends MessageKey ? Name : never) : never;

interface Props extends Omit<ComponentProps<typeof Page>, 'title' | 'lead'> {
  name: TitledBy<MessageKey>;
  /** What its client components need. */
  words: readonly Namespace[];
}

/** A page headed by the messages `NAME.title` and `NAME.lead`. */
export async function TitledPage({ name, words, ...page }: Props): Promise<ReactNode> {
  const { t } = await getSpeaker();
  return (
    <Words of={words}>
      <Page title={t(`${name}.title`)} lead={t(`${name}.lead`)} {...page} />
    </Words>
  );
}
