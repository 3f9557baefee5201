import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/controls/Button';
import { Dialog } from '@/app/_ui/layout/Dialog';
import { Note } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { longDate } from '@/lib/house/dates';
import type { RuleSet } from '@/lib/house/rule-set';
import { DAYS_IN_BIN, dateOfEntry, type SavedRuleSet } from '@/lib/house/stores/rule-sets';
import styles from './ReplaceQuestion.module.css';
import { adoptRuleSet } from '@/app/_platform/rules/rule-sets';

interface Props {
  set: RuleSet;
  /** The device's version of the same name. */
  present: SavedRuleSet;
  /** Whether the set came from a QR code that had no room for all of the club's texts. */
  shortened?: boolean;
  onAdopted: (hasReplaced: boolean) => void;
  onCancel: () => void;
}

/** Asks whether another version of a club's rules takes the place of the one on this device. */
export function ReplaceQuestion({ set, present, shortened, onAdopted, onCancel }: Props): ReactNode {
  const { t, locale } = useSpeaker();
  const presentDate = dateOfEntry(present);
  const isOlder = set.date !== undefined && set.date < presentDate;
  const doubt = shortened ? t('sheet.replace.shortened') : isOlder && t('sheet.replace.older');

  function adopt(replacing?: string): void {
    adoptRuleSet(set, replacing);
    onAdopted(replacing !== undefined);
  }

  return (
    <Dialog decisive title={t('sheet.replace.title')} onClose={onCancel}>
      <p>{t('sheet.replace.lead', { name: set.name || t(`shell.preset.${set.base}`) })}</p>
      <dl className={styles.versions}>
        <dt>{t('sheet.replace.present')}</dt>
        <dd>{longDate(presentDate, locale)}</dd>
        <dt>{t('sheet.replace.incoming')}</dt>
        <dd>{set.date ? longDate(set.date, locale) : t('sheet.replace.undated')}</dd>
      </dl>
      {doubt && <strong>{doubt}</strong>}
      <Button look={doubt ? undefined : 'primary'} onClick={() => adopt(present.id)}>
        {t('sheet.replace.yes')}
      </Button>
      <Button onClick={() => adopt()}>{t('sheet.replace.both')}</Button>
      <Button look="quiet" onClick={onCancel}>
        {t('sheet.replace.cancel')}
      </Button>
      <Note>{t('sheet.replace.note', { days: DAYS_IN_BIN })}</Note>
    </Dialog>
  );
}
