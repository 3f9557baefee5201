import type { Tally } from '@/lib/backup/stores';
import type { Outcome, Report } from '@/lib/backup/transfer';
import type { Speaker } from '@/lib/language';

type Sentences = Record<'news' | 'problems', string[]>;

function sentencesOfImport({ t, locale }: Speaker, outcome: Outcome): Sentences {
  function tell(fate: keyof Outcome): string[] {
    const parts = (Object.keys(outcome[fate]) as (keyof Tally)[]).map((part) => {
      const count = outcome[fate][part];
      return t(`backup.part.${part}`, { count: typeof count === 'number' ? count : 0 });
    });
    return parts.length > 0 ? [t(`backup.${fate}`, { parts: new Intl.ListFormat(locale).format(parts) })] : [];
  }
  const twice = tell('twice').map((text) => (outcome.twice.ruleSets ? `${text} ${t('backup.where.ruleSets')}` : text));
  const place = outcome.imported.tafel ? [t('backup.where.tafel')] : [];
  const news = [...tell('imported'), ...twice, ...place, ...tell('left')];
  const problems = [...tell('unsaved'), ...tell('damaged')];
  return { news: news.length + problems.length > 0 ? news : [t('backup.nothing-new')], problems };
}

export function sentencesOf(speaker: Speaker, { news = [], problems = [], outcome }: Report): Sentences {
  if (outcome) return sentencesOfImport(speaker, outcome);
  return { news: news.map((each) => speaker.say([each])), problems: problems.map((each) => speaker.say([each])) };
}
