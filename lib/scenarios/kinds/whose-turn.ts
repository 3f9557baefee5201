import {
  ABHEBER,
  BASE_VALUE,
  GEBER,
  SEATS,
  VORHAND,
  announcersOf,
  chairOfSeat,
  startPartie,
  writeEntry,
  type Partie,
  type Seat,
} from '@/lib/engine';
import { line } from '@/lib/language';
import { buttons, type Brief } from '../kind';
import type { WhoseTurnTask } from '../task';

const SEAT_WITH: Record<WhoseTurnTask['duty'], Seat> = { deal: GEBER, cut: ABHEBER, lead: VORHAND, ...announcersOf() };

/** The Partie at the game in question. Who won the game before makes no difference. */
export function partieAsked({ rules, dealer, nextGame }: WhoseTurnTask): Partie {
  const partie = startPartie(rules, dealer);
  return nextGame ? writeEntry(partie, { kind: 'game', side: 0, points: BASE_VALUE }) : partie;
}

export function whoseTurn(task: WhoseTurnTask): Brief {
  const { duty, nextGame } = task;
  const partie = partieAsked(task);
  const place = chairOfSeat(partie, SEAT_WITH[duty]);
  const rule = line(`task.turn.rule.${duty}`);
  const passed = nextGame && duty !== 'deal' ? [line('task.turn.passed', { place: partie.dealer })] : [];
  return {
    question: line('task.turn.question', { duty, nextGame }),
    input: buttons(SEATS.map(String), (each) => line('table.place-exact', { place: each })),
    evaluation: {
      teaches: [duty],
      solution: [String(place)],
      hints: [{ line: line('task.hint.clockwise') }, { line: rule }],
      judge: ([picked]) => ({
        right: picked === String(place),
        summary: [line('task.turn.answer', { place })],
        why: [...passed, rule],
      }),
    },
  };
}
