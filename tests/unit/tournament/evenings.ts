import { checkRules, seededRandom } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { USUAL_MODE } from '@/lib/house/tournament-mode';
import { drawRound, stageOf } from '@/lib/tournament/course';
import { enter } from '@/lib/tournament/entry';
import { attempt } from '@/lib/tournament/refusal';
import { enterResult, partienIn, readSlip } from '@/lib/tournament/results';
import { standingsOf } from '@/lib/tournament/standings';
import { recorded, tournamentOf } from '@/lib/tournament/store';

/** `15:8 13:15z :4`, where z ticks a Zruckschneider. */
export const slipOf = (text) =>
  text.split(' ').map((partie) => ({
    points: `${partie.replace('z', '')}:`.split(':').slice(0, 2),
    zruckschneider: partie.endsWith('z'),
  }));

export const causeOf = (action) => attempt(action).refused?.key.replace('desk.refusal.', '');

/** A desk with pairs 1 to `size`, driven as the page drives it. */
export function deskWith(size, mode = {}, rules = {}, seed = 'seed') {
  const start = {
    name: 'Herbstwatten',
    rules: checkRules({ ...PRESETS.standard, target: 15, ...rules }),
    mode: { ...USUAL_MODE, ...mode },
    seed,
  };
  const random = seededRandom(seed);
  const desk = {
    saved: { id: 'abc', startedAt: Date.UTC(2026, 10, 14, 18), start, log: [], undone: [] },
    get now() {
      return tournamentOf(desk.saved);
    },
    do(event) {
      desk.saved = recorded(desk.saved, event);
      return desk;
    },
    add(count) {
      const names = (at) => ['Sepp', 'Resi'].map((name) => `${name} ${desk.saved.log.length}-${at}`);
      return desk.do(
        enter(
          desk.now,
          Array.from({ length: count }, (_, at) => ({ names: names(at) })),
        ),
      );
    },
    draw: (called = '') => desk.do(drawRound(desk.now, desk.now.rounds.length, called)),
    type(table, text, round = desk.now.rounds.length - 1) {
      const { pairs } = desk.now.rounds[round].tables[table];
      const result = readSlip(desk.now, desk.now.rounds[round], slipOf(text));
      return desk.do(enterResult(desk.now, { round, table, pairs }, result));
    },
    /** A round as given, each table as `[a, b, slip]`. */
    round(...tables) {
      desk.do({ did: 'draw', round: { tables: tables.map(([a, b]) => ({ pairs: [a, b] })), byes: [] } });
      tables.forEach(([, , text], table) => desk.type(table, text));
      return desk;
    },
    /** The open tables of the last round; by chance, unless `scoreOf` gives each Partie. */
    play(scoreOf = () => (random() < 0.5 ? ':#' : '#:').replace('#', Math.floor(random() * 4) * 3)) {
      const round = desk.now.rounds.at(-1);
      for (const [table, { pairs, result }] of round.tables.entries())
        if (!result)
          desk.type(table, Array.from({ length: partienIn(desk.now, round) }, () => scoreOf(...pairs)).join(' '));
      return desk;
    },
    finish(scoreOf) {
      for (let stage; !['nothing', 'pairs'].includes((stage = stageOf(desk.now)).needs);)
        if (stage.needs === 'playoff')
          desk.do({ did: 'playoff', playoff: { winner: stage.ties[0][0], among: stage.ties[0] } });
        else if (stage.needs === 'results') desk.play(scoreOf);
        else desk.draw().play(scoreOf);
      return desk;
    },
    /** `place. number score decider` */
    rows: (listing = 0) =>
      standingsOf(desk.now).listings[listing].rows.map(({ place, number, tally, decider }) =>
        `${place}. ${number} ${tally.score} ${decider ?? ''}`.trim(),
      ),
  };
  return size > 0 ? desk.add(size) : desk;
}

/** The lower start number wins, and the losers' points tell the pairs apart. */
export const lowerWins = (a, b) => (a < b ? `:${a % 15}` : `${b % 15}:`);
