import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as engine from '@/lib/engine';
import { anyPlayedGame, anyRules, playOut, randomGame } from './arbitraries';

const { SEATS } = engine;

const forGames = (check, numRuns = 150) =>
  fc.assert(
    fc.property(anyPlayedGame, (states) => void check(states, states.at(-1))),
    { seed: 11, numRuns },
  );

test('a trick has one winner: it beats every earlier card, and no later card beats it', () =>
  forGames((_, { ranking, table }) => {
    for (const { leader, cards, winner } of table.finished) {
      const unbeaten = SEATS.filter((index) => {
        const counts = (card) => ranking.role[card] !== 'plain' || card[0] === cards[0][0];
        const power = cards.map((card) => (counts(card) ? ranking.strength[card] : -1));
        return power.every((other, at) => (at < index ? other < power[index] : other <= power[index]));
      });
      expect(unbeaten.map((index) => engine.seatAfter(leader, index))).toEqual([winner]);
    }
  }));

test('cards are conserved', () =>
  forGames((states) => {
    for (const { hands, stock, table, ranking } of states) {
      const cards = [...hands.flat(), ...stock, ...engine.cardsIn(table.history)];
      expect(cards.toSorted()).toEqual(engine.deckOf(ranking.rules.deck).toSorted());
    }
  }));

test('raises alternate, each by one point, and stay under the limit', () =>
  forGames((states, { table, ranking }) => {
    const { raisers, value } = table.stake;
    expect(raisers.filter((team, index) => team === raisers[index - 1])).toEqual([]);
    if (typeof ranking.rules.bidding.max === 'number') expect(value).toBeLessThanOrEqual(ranking.rules.bidding.max);
    for (const { stake, history } of states.map((state) => state.table)) {
      if (history.at(-1)?.endsWith('raise')) expect(stake.offer.value).toBe(stake.value + 1);
    }
  }));

test('a legal card always exists', () =>
  forGames((states) => {
    for (const game of states.filter(({ table }) => !table.stake.offer && !table.stake.result)) {
      expect(engine.legalCards(game).length).toBeGreaterThan(0);
      expect(game.hands[engine.seatOnTurn(game.table)]).toEqual(expect.arrayContaining(engine.legalCards(game)));
    }
  }));

test('every game ends, by three tricks or by giving up', () =>
  forGames((_, { table: { stake, won, history } }) => {
    expect(stake.result.points).toBeGreaterThanOrEqual(2);
    expect(won[stake.result.team] === 3).toBe(!/go|challenge/.test(history.at(-1)));
    expect(won[engine.otherTeam(stake.result.team)]).toBeLessThan(3);
  }));

test('every Partie ends with one side at the target', () =>
  fc.assert(
    fc.property(anyRules, fc.nat(), (rules, seed) => {
      const random = engine.seededRandom(seed);
      let partie = engine.startPartie(rules, 0);
      for (let games = 0; games < rules.target && partie.winner === null; games++) {
        const end = playOut(randomGame(rules, random, engine.scoreForGame(partie)), random).at(-1);
        partie = engine.writeGame(partie, end.table.stake.result);
      }
      expect(engine.TEAMS.filter((side) => partie.score[side] >= rules.target)).toEqual([partie.winner]);
    }),
    { seed: 11, numRuns: 40 },
  ));

test('the notation round-trips, and replays to the same table', () =>
  forGames((_, { ranking, table, hands }) => {
    const history = engine.parseMoves(engine.formatMoves(table.history));
    expect(history).toEqual(table.history);
    expect(engine.replay(ranking, table.stake.score, history, hands).table).toEqual(table);
  }));

test('no view leaks a hidden card or a blind announcement', () =>
  forGames((states) => {
    for (const game of states) {
      for (const seat of SEATS) {
        const { rules, ...view } = engine.viewOf(game, seat);
        const visible = [
          ...game.hands[seat],
          ...game.table.history,
          ...(rules.deuten === 'one-look' ? game.hands[engine.partnerOf(seat)] : []),
          ...(game.shown && engine.isAnnouncer(seat) ? Object.values(game.shown) : []),
        ];
        const mentioned = JSON.stringify(view).match(/\b[HSEL](10|[AKOU6-9])\b/g) ?? [];
        expect(mentioned.filter((card) => !visible.includes(card))).toEqual([]);
        expect('schlag' in view || 'trumpf' in view).toBe(rules.announce === 'open' || seat === 0 || seat === 3);
      }
    }
  }, 60));

test('every view passes the gate for positions, which keeps the true announcement', () =>
  forGames((states) => {
    for (const [index, game] of states.entries()) {
      if (engine.challengedCard(game)) continue;
      const { rankings, table } = engine.checkPosition(engine.viewOf(game, index % 4));
      expect(rankings.includes(game.ranking)).toBe(true);
      expect(table).toEqual(game.table);
    }
  }, 60));
