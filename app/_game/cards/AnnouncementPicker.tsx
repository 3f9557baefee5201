import type { ReactNode } from 'react';
import { SuitSign } from './SuitSign';
import { Choice } from '@/app/_ui/controls/Choice';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { SUITS, possibleSchlaege, type Announcement, type Rules } from '@/lib/engine';

interface Props {
  rules: Rules;
  value: Partial<Announcement>;
  onChange: (change: Partial<Announcement>) => void;
}

export function AnnouncementPicker({ rules, value, onChange }: Props): ReactNode {
  const { t, name } = useSpeaker();
  const schlaege = possibleSchlaege(rules).toReversed();
  return (
    <>
      <Choice
        legend={t('table.schlag')}
        options={schlaege}
        columns={schlaege.length > 8 ? 5 : 4}
        value={value.schlag}
        labelOf={(schlag) => (/\d/.test(schlag) ? schlag : name(schlag))}
        onChange={(schlag) => onChange({ schlag })}
      />
      <Choice
        legend={t('table.trumpf')}
        options={SUITS}
        value={value.trumpf}
        labelOf={(suit) => (
          <>
            <SuitSign suit={suit} size={18} /> {name(suit)}
          </>
        )}
        onChange={(trumpf) => onChange({ trumpf })}
      />
    </>
  );
}
