import type { Settings } from '@/lib/engine';
import { line, type Line } from '@/lib/language/speaker';
import { FEATS, byeOf, countsWins, finalistsOf, weightOf, type Feat, type Mode } from './tournament-mode';

function scoreLine(mode: Mode): Line {
  if (countsWins(mode)) return line('mode.says.wins');
  if (mode.win === 'points' && mode.loss === 'points') return line('mode.says.points');
  return line('mode.says.score', { win: String(mode.win), loss: String(mode.loss) });
}

function featLines(mode: Mode, rules: Settings, feat: Feat): Line[] {
  const count = weightOf(rules, feat);
  if (mode[feat] === 0) return count > 1 ? [line('mode.says.weight', { feat, count })] : [];
  const bonus = line(`mode.says.${feat}`, { bonus: mode[feat], wins: countsWins(mode) });
  return count > 1 ? [bonus, line('mode.says.instead')] : [bonus];
}

function finalsLines(mode: Mode): Line[] {
  if (mode.finals === 'none') return [];
  const length = line('mode.says.final-partien', { wins: Math.ceil(mode.finalPartien / 2) });
  if (mode.finals === 'places') return [line('mode.says.places'), length];
  const finalists = finalistsOf(mode);
  const bracket = line('mode.says.bracket', { draw: mode.finalDraw, third: mode.thirdPlace });
  return [line('mode.says.knockout', { finalists: String(finalists) }), ...(finalists === 2 ? [] : [bracket]), length];
}

/** A mode in words, as paragraphs. The sheet, the editor and the desk all say the same. */
export function modeParagraphs(mode: Mode, rules: Settings): Line[][] {
  const { rounds, partien, tieBreaks } = mode;
  const [groups, bye] = [mode.pairing === 'groups', byeOf(mode, rules.target)];
  const lastResort = { first: tieBreaks.length === 0, by: mode.lastResort, target: String(mode.playoffTarget) };
  return [
    [
      groups
        ? line('mode.says.groups', { size: mode.groupSize, partien })
        : line('mode.says.drawn', { rounds, partien }),
    ],
    [
      scoreLine(mode),
      ...FEATS.flatMap((feat) => featLines(mode, rules, feat)),
      line('mode.says.overshoot', { counts: mode.overshoot }),
    ],
    [
      ...tieBreaks.map((by, at) => line('mode.says.tie', { first: at === 0, by })),
      line('mode.says.last-resort', lastResort),
    ],
    [line('mode.says.bye', { ...bye, lost: partien - bye.wins, groups })],
    finalsLines(mode),
  ].filter(({ length }) => length > 0);
}
