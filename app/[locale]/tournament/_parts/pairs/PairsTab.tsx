import { memo, useState, type ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button } from '@/app/_ui/controls/Button';
import { Fold } from '@/app/_ui/controls/Fold';
import { Icon } from '@/app/_ui/Icon';
import { Loading, onDemand } from '@/app/_ui/layout/on-demand';
import { Panel } from '@/app/_ui/layout/Page';
import { drawPartners } from '@/lib/tournament/entry';
import { isPresent, namesOf, type Pair } from '@/lib/tournament/tournament';
import { useActing, useDesk } from '../desk';
import styles from '../Desk.module.css';
import { StartNumber } from '../StartNumber';
import { NewPair, PairDialog } from './PairForms';

const ListImport = onDemand(async () => (await import('./ListImport')).ListImport, Loading);

const PairRow = memo(function PairRow({ pair, onOpen }: { pair: Pair; onOpen: (number: number) => void }): ReactNode {
  const { t } = useSpeaker();
  const remark = !isPresent(pair) ? t('desk.pairs.left') : pair.filler && t('desk.pairs.filler');
  return (
    <li>
      <button type="button" className={styles.pairRow} onClick={() => onOpen(pair.number)}>
        <StartNumber of={pair.number} />{' '}
        <span data-left={!isPresent(pair) || undefined}>
          {namesOf(pair)} {remark && <small>{remark}</small>}
        </span>{' '}
        <span className={styles.action}>{t('desk.change')}</span>
      </button>
    </li>
  );
});

function Singles(): ReactNode {
  const { t } = useSpeaker();
  const [{ singles }, { act }] = [useDesk().tournament, useActing()];
  if (singles.length === 0) return null;
  return (
    <Panel title={t('desk.singles')}>
      <ul className="plain-list">
        {singles.map((name) => (
          <li key={name} className={styles.entry}>
            <p>{name}</p>
            <Button look="quiet" onClick={() => act(() => ({ did: 'drop-single', name }))}>
              {t('desk.singles.remove')}
            </Button>
          </li>
        ))}
      </ul>
      <Button className="at-start" disabled={singles.length < 2} onClick={() => act(drawPartners)}>
        {t('desk.singles.draw')}
      </Button>
    </Panel>
  );
}

export function PairsTab({ isForFiller }: { isForFiller: boolean }): ReactNode {
  const { t } = useSpeaker();
  const { tournament, go } = useDesk();
  const [opened, setOpened] = useState<number | null>(null);
  const { pairs } = tournament;
  const edited = pairs.find(({ number }) => number === opened);
  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        <NewPair isFiller={isForFiller} />
        <Fold summary={t('desk.import')}>
          <ListImport />
        </Fold>
      </div>
      <section className={styles.stack}>
        <Singles />
        <div className={styles.titled}>
          <h2>{t('desk.pairs.count', { count: pairs.filter(isPresent).length })}</h2>
          {pairs.length > 1 && (
            <Button onClick={() => go('rounds')}>
              {t('desk.pairs.next')} <Icon name="next" />
            </Button>
          )}
        </div>
        <ul className={styles.rows}>
          {pairs.map((pair) => (
            <PairRow key={pair.number} pair={pair} onOpen={setOpened} />
          ))}
        </ul>
      </section>
      {edited && <PairDialog pair={edited} onClose={() => setOpened(null)} />}
    </div>
  );
}
