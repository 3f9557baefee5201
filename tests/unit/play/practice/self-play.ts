import {
  applyStep,
  deckOf,
  geberAt,
  resultOf,
  scoreForGame,
  shuffled,
  startPartie,
  startRound,
  writeGame,
} from '@/lib/engine';
import { botStep } from '@/lib/play/practice/bot-steps';
import { botTurnIn } from '@/lib/play/practice/turns';

const stepOfBots = (round, random, bot) => botStep(botTurnIn(round, null), bot, String(random()));

/** Bots play a Partie. The engine throws on an illegal action, and a stall throws here. */
export function playPartie(rules, bot, random, stepIn = stepOfBots) {
  let partie = startPartie(rules, geberAt(rules));
  const games = [];
  while (partie.winner === null) {
    const game = { pack: shuffled(deckOf(rules.deck), random), steps: [] };
    let round = startRound(rules, scoreForGame(partie), game.pack);
    while (!resultOf(round)) {
      if (game.steps.length >= 200) throw new Error(`A game stalls: ${game.steps.join(' ')}`);
      game.steps.push(stepIn(round, random, bot));
      round = applyStep(round, game.steps.at(-1));
    }
    games.push(game);
    partie = writeGame(partie, resultOf(round));
  }
  return { partie, record: { startedAt: 0, rules, bot, firstDealer: geberAt(rules), games } };
}
