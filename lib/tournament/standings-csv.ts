import Papa from 'papaparse';
import type { Speaker } from '@/lib/language';
import { figureLabel, figureText, letterOf } from './labels';
import type { Standings } from './standings';
import { figureOf, type Figure } from './tally';

const SOFT_HYPHEN = '\u00ad';
const BYTE_ORDER_MARK = '\ufeff';

/** As the reader's Excel opens it with a double click. A name that looks like a formula gets an apostrophe. */
export function standingsCsv(standings: Standings, speaker: Speaker): string {
  const { t, say, locale } = speaker;
  const figures = [...new Set<Figure>([...standings.figures, 'made', 'conceded'])];
  const hasGroups = standings.listings.some(({ group }) => group !== null);
  const fields = [
    ...(hasGroups ? [t('desk.column.list')] : []),
    t('desk.column.place'),
    t('desk.column.number'),
    ...[1, 2].map((number) => t('desk.column.player', { number })),
    ...figures.map((figure) => say(figureLabel(standings, figure)).replaceAll(SOFT_HYPHEN, '')),
    t('desk.column.decider'),
  ];
  const data = standings.listings.flatMap(({ group, rows }) =>
    rows.map((row) => [
      ...(hasGroups ? [group === null ? t('desk.overall') : t('desk.group', { letter: letterOf(group) })] : []),
      row.place,
      row.number,
      ...row.players,
      ...figures.map((figure) => (figure === 'ratio' ? figureText(row, figure, speaker) : figureOf(row.tally, figure))),
      row.decider ? t(`desk.decider.${row.decider}`) : '',
    ]),
  );
  const delimiter = (1.5).toLocaleString(locale).includes(',') ? ';' : ',';
  return BYTE_ORDER_MARK + Papa.unparse({ fields, data }, { delimiter, escapeFormulae: true });
}
