import { isSchneider, isZruckschneider, type Chair } from '@/lib/engine';
import {
  columnsOf,
  currentPartie,
  isOfThree,
  isRunning,
  partienOf,
  tallyOf,
  type Evening,
  type WrittenPartie,
} from '@/lib/play/tafel/evening';
import type { Speaker } from '@/lib/language';
import { formatTime } from '@/lib/house/dates';

export const playerName = ({ t }: Speaker, { players }: Evening, chair: Chair): string =>
  players[chair].trim() || t('tafel.player', { number: chair + 1 });

/** A team's name, or with fewer than four a player's. */
export const columnNames = (speaker: Speaker, evening: Evening): string[] =>
  evening.headcount
    ? columnsOf(evening).map((chair) => playerName(speaker, evening, chair))
    : evening.teams.map((name, team) => name.trim() || speaker.t('table.team', { team }));

export const together = (names: readonly string[], columns: readonly Chair[]): string =>
  columns.map((column) => names[column]).join(' & ');

export function penaltyReceipt(speaker: Speaker, evening: Evening): string | null {
  const line = evening.partien.flat().at(-1);
  if (line?.kind !== 'penalty') return null;
  const [team, score] = [columnNames(speaker, evening)[line.offender], currentPartie(evening).score.join(':')];
  return speaker.t('tafel.penalty-written', { team, offence: line.offence, score });
}

function remarkOn({ t }: Speaker, partie: WrittenPartie): string {
  if (isRunning(partie)) return t('tafel.unfinished');
  if (isOfThree(partie)) return '';
  if (partie.rules.zruckschneider > 1 && isZruckschneider(partie)) return t('tafel.zruckschneider');
  return isSchneider(partie) ? t('tafel.schneider') : '';
}

/** The evening as a message to send round. */
export function resultText(speaker: Speaker, evening: Evening): string {
  const { t } = speaker;
  const names = columnNames(speaker, evening);
  const { partien, leader } = tallyOf(partienOf(evening));
  const played = partienOf(evening).filter(({ entries }) => entries.length > 0);
  return [
    `Watten, ${formatTime(evening.startedAt, speaker.locale)}`,
    evening.headcount === 3
      ? names.map((name, column) => `${name} ${partien[column]}`).join(', ')
      : `${names[0]} ${partien[0]} : ${partien[1]} ${names[1]}`,
    ...played.map((partie, index) => {
      const remark = remarkOn(speaker, partie);
      return `${t('tafel.partie', { number: index + 1 })}: ${partie.score.join(':')}${remark && ` (${remark})`}`;
    }),
    leader === null ? t('tafel.level') : `${t('tafel.has-evening')}: ${names[leader]}`,
  ].join('\n');
}
