import {
  HAND_SIZE,
  JUMP_VALUE,
  TALK_QUESTIONS,
  TRICK_SIZE,
  VORHAND,
  applyCall,
  applyMove,
  callMove,
  challengeableSeat,
  emptyTable,
  highestScore,
  isAnnouncer,
  isAsked,
  mayOpenInLastTrick,
  partnerOf,
  raiserMeetsLimit,
  seatAfter,
  seatOnTurn,
  startGame,
  suitOf,
  whyMayNotAsk,
  whyMayNotRaise,
  whyTableForbidsJump,
  type Game,
} from '@/lib/engine';
import { refusalLine } from '@/lib/language/reasons';
import { line, type Line } from '@/lib/language/speaker';
import { valueInForce } from '../settings/applies';
import { selector } from '../settings/sentences';
import { atScore, raiseLine } from './points';
import { gameAfter, ordinary, raiseTask, type ExampleMaker, type Scene } from './scene';

const LAST_TRICK_LED = (HAND_SIZE - 1) * TRICK_SIZE + 1;
/** How far behind a team is in the example of a table without the jump. */
const FAR_BEHIND = 4;

/** The fifth trick is led with a plain card, and an announcer is on turn whose card falls short. */
const shortInLastTrick = (scene: Scene): Game =>
  gameAfter(scene, LAST_TRICK_LED, ({ ranking, table, hands }) => {
    const [seat, [lead]] = [seatOnTurn(table), table.trick.cards];
    return isAnnouncer(seat) && ranking.role[lead] === 'plain' && !mayOpenInLastTrick(ranking, lead, hands[seat][0]);
  });

/** A Linke leads the fifth trick, and the announcer on turn has a plain card of its printed suit. */
const linkeLedLast = (scene: Scene): Game =>
  gameAfter(scene, LAST_TRICK_LED, ({ ranking: { role }, table, hands }) => {
    const [[card], [lead]] = [hands[seatOnTurn(table)], table.trick.cards];
    return (
      isAnnouncer(seatOnTurn(table)) &&
      role[lead] === 'linke' &&
      role[card] === 'plain' &&
      suitOf(card) === suitOf(lead)
    );
  });

function riskLines(game: Game): Line[] {
  const seat = seatOnTurn(game.table);
  if (whyMayNotRaise(game.ranking, game.table, seat, game.hands[seat])) return [];
  const isAtRisk = challengeableSeat(applyMove(game, callMove(seat, 'raise')).table) !== null;
  return isAtRisk ? [line('example.challenged', { card: game.hands[seat][0] })] : [];
}

export const CALL_EXAMPLES = {
  'bidding.lastTrickLimit'(scene) {
    const limits = scene.tables.map(({ bidding }) => bidding.lastTrickLimit);
    const showsStrict = limits.includes('strict') && limits.every((limit) => limit === 'strict' || limit === true);
    const game = showsStrict ? linkeLedLast(scene) : shortInLastTrick(scene);
    const { ranking, table, hands } = game;
    const [seat, [lead]] = [seatOnTurn(table), table.trick.cards];
    const checks = [hands[seat][0], ordinary(scene, 'trumpf')[0]].map((card) => ({
      question: line('example.with-card', { card }),
      yes: !whyMayNotRaise(ranking, table, seat, [card]),
    }));
    if (riskLines(game).length > 0)
      checks.push({
        question: line('example.caught', { card: hands[seat][0] }),
        yes: !raiserMeetsLimit(applyMove(game, callMove(seat, 'raise'))),
      });
    const lines = [line('example.last-trick', { lead })];
    return { announcement: scene.announcement, table: [lead], lines, checks, task: () => raiseTask(game) };
  },
  'bidding.limitEveryRaise'(scene) {
    const { table, hands } = shortInLastTrick(scene);
    const [seat, [lead]] = [seatOnTurn(table), table.trick.cards];
    const calls = [callMove(table.trick.leader, 'raise'), callMove(seat, 'hold')];
    const history = table.history.toSpliced(-1, 0, ...calls);
    const game = startGame({ rules: scene.rules, hands, announced: scene.announcement, history });
    const refusal = whyMayNotRaise(game.ranking, game.table, seat, hands[seat]);
    return {
      announcement: scene.announcement,
      table: [lead],
      hand: hands[seat],
      legal: refusal ? [] : hands[seat],
      lines: [
        line('example.raised-before-last', { lead }),
        raiseLine(refusal, game.table.stake, true),
        ...riskLines(game),
      ],
      task: () => raiseTask(game),
    };
  },
  'bidding.jumpToFour'(scene) {
    const { rules, tables, announcement } = scene;
    const gaps = tables
      .map((table) => valueInForce(table, 'bidding.jumpToFour'))
      .filter((gap) => typeof gap === 'number');
    const behind = Math.min(gaps.length > 0 ? Math.min(...gaps) : FAR_BEHIND, highestScore(rules));
    const table = emptyTable(rules, [0, behind]);
    const refusal = whyTableForbidsJump(table, VORHAND);
    const verdict = refusal
      ? refusalLine(refusal)
      : line('example.may-jump', { value: JUMP_VALUE, old: table.stake.value });
    const { hands } = gameAfter(scene, 0);
    const game = startGame({ rules, hands, announced: announcement, score: table.stake.score });
    return {
      ...atScore(table.stake, []),
      lines: [line('example.behind', { behind }), verdict],
      task: () => raiseTask(game, VORHAND, 'jump'),
    };
  },
  'bidding.answers'(scene) {
    const start = gameAfter(scene, TRICK_SIZE);
    const raiser = seatOnTurn(start.table);
    const game = applyMove(start, callMove(raiser, 'raise'));
    const seats = [seatAfter(raiser), partnerOf(seatAfter(raiser))].sort(
      (a, b) => Number(isAnnouncer(b)) - Number(isAnnouncer(a)),
    );
    return {
      lines: [line('example.who-answers')],
      checks: seats.map((seat) => ({
        question: line('example.as-seat', { announced: isAnnouncer(seat) }),
        yes: isAsked(game.table, seat),
      })),
      task: () => raiseTask(game, seats[1], 'hold'),
    };
  },
  talk(scene) {
    const [start, led] = [gameAfter(scene, 0).table, gameAfter(scene, 1).table];
    const { table } = gameAfter(scene, TRICK_SIZE);
    const raised = { ...table, stake: applyCall(table.stake, 1, 'raise') };
    const moments = { strength: raised, schadder: start, 'can-you': led };
    return {
      lines: [line('example.may-talk')],
      checks: TALK_QUESTIONS.map((question) => ({
        question: line('example.talk', { question: selector(question) }),
        yes: !whyMayNotAsk(moments[question], [], { seat: VORHAND, question }),
      })),
    };
  },
} satisfies Record<string, ExampleMaker>;
