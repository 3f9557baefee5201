import { possibleAnnouncements } from '../tricks/announcement';
import type { Card } from '../basics/cards';
import { judgeBy, replay } from './move';
import { cardsIn, type Move } from '../basics/notation';
import { rankingOf, type Ranking } from '../tricks/ranking';
import { RuleError, attempt, foldSteps, refuse } from '../basics/refusal';
import { checkCards, checkSeat, type Rules } from '../basics/rules';
import { playersAt, type PerSeat, type Score, type Seat } from '../basics/seats';
import { applyToTable, emptyTable, type Table } from './table';

/** What a blind partner has watched: the moves, and who took each finished trick. */
export interface Watched {
  rules: Rules;
  score: Score;
  history: readonly Move[];
  winners: readonly Seat[];
}

export function tableFromWinners({ rules, score, history, winners }: Watched): Table {
  const cards = cardsIn(history);
  checkCards(rules, cards);
  const expected = Math.floor(cards.length / playersAt(rules));
  if (winners.length !== expected) refuse({ code: 'winners-count', count: winners.length, expected });
  for (const winner of winners) checkSeat(rules, winner);
  return foldSteps(history, emptyTable(rules, score), (table, move) =>
    applyToTable(table, move, (_, index) => winners[index]),
  );
}

/** Every announcement under which each trick goes to its winner and nobody broke a rule. */
export function deduceAnnouncements(watched: Watched, held: PerSeat<readonly Card[]> = [[], [], [], []]): Ranking[] {
  const { rules, score, history } = watched;
  const { finished } = tableFromWinners(watched);
  const outcomes = possibleAnnouncements(rules)
    .map((announcement) => rankingOf(rules, announcement))
    .filter((ranking) => finished.every((trick, index) => judgeBy(ranking)(trick, index) === trick.winner))
    .map((ranking) => attempt(() => replay(ranking, score, history, held).ranking));
  const possible = outcomes.filter((outcome): outcome is Ranking => !(outcome instanceof RuleError));
  if (possible.length > 0) return possible;
  // The winners can be explained only by a broken rule: the one that comes latest leaves nothing possible.
  const broken = outcomes.filter((outcome) => outcome instanceof RuleError);
  throw broken.sort((a, b) => (b.step ?? 0) - (a.step ?? 0)).at(0) ?? new RuleError({ code: 'winners-impossible' });
}
