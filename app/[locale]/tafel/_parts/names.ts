import {
  isSchneider,
  isZruckschneider,
  perTeam,
  tallyEvening,
  type Chair,
  type Partie,
  type PerTeam,
} from '@/lib/engine';
import { currentPartie, partienOf, type Evening } from '@/lib/play/tafel/evening';
import type { Speaker } from '@/lib/language';
import { formatTime } from '@/lib/house/dates';

export const teamNames = ({ t }: Speaker, { teams }: Evening): PerTeam<string> =>
  perTeam((team) => teams[team].trim() || t('table.team', { team }));

export const playerName = ({ t }: Speaker, { players }: Evening, chair: Chair): string =>
  players[chair].trim() || t('tafel.player', { number: chair + 1 });

export function penaltyReceipt(speaker: Speaker, evening: Evening): string | null {
  const line = evening.partien.flat().at(-1);
  if (line?.kind !== 'penalty') return null;
  const [team, score] = [teamNames(speaker, evening)[line.offender], currentPartie(evening).score.join(':')];
  return speaker.t('tafel.penalty-written', { team, offence: line.offence, score });
}

function remarkOn({ t }: Speaker, partie: Partie): string {
  if (partie.winner === null) return t('tafel.unfinished');
  if (partie.rules.zruckschneider > 1 && isZruckschneider(partie)) return t('tafel.zruckschneider');
  return isSchneider(partie) ? t('tafel.schneider') : '';
}

/** The evening as a message to send round. */
export function resultText(speaker: Speaker, evening: Evening): string {
  const { t } = speaker;
  const names = teamNames(speaker, evening);
  const played = partienOf(evening).filter(({ entries }) => entries.length > 0);
  const { partien, leader } = tallyEvening(played);
  return [
    `Watten, ${formatTime(evening.startedAt, speaker.locale)}`,
    `${names[0]} ${partien[0]} : ${partien[1]} ${names[1]}`,
    ...played.map((partie, index) => {
      const remark = remarkOn(speaker, partie);
      return `${t('tafel.partie', { number: index + 1 })}: ${partie.score.join(':')}${remark && ` (${remark})`}`;
    }),
    leader === null ? t('tafel.level') : `${t('tafel.has-evening')}: ${names[leader]}`,
  ].join('\n');
}
