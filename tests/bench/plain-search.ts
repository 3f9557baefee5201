import {
  TRICKS_TO_WIN,
  addTo,
  isAnnouncer,
  judgeFollowing,
  otherTeam,
  playersAt,
  seatAfter,
  teamOf,
  winnerOf,
  type Card,
  type Game,
  type PerTeam,
  type Seat,
  type Team,
} from '@/lib/engine';

/** The solver's reference: tries every legal card until one wins, asking the engine's predicates and nothing else. */
export function plainSearch({ ranking, table, hands: start }: Game): Team {
  const { rules } = ranking;
  const hands = [...start];

  function search(leader: Seat, trick: readonly Card[], won: PerTeam<number>): Team {
    if (won.includes(TRICKS_TO_WIN)) return won[0] === TRICKS_TO_WIN ? 0 : 1;
    if (trick.length === playersAt(rules)) {
      const winner = seatAfter(leader, winnerOf(ranking, trick), rules);
      return search(winner, [], addTo(won, teamOf(winner), 1));
    }
    const seat = seatAfter(leader, trick.length, rules);
    const hand = hands[seat];
    const turn = { trick, trickNumber: won[0] + won[1] + 1, announcer: isAnnouncer(seat, rules) };
    const wins = judgeFollowing(ranking, turn, hand).legal.some((card) => {
      hands[seat] = hand.filter((other) => other !== card);
      return search(leader, [...trick, card], won) === teamOf(seat);
    });
    hands[seat] = hand;
    return wins ? teamOf(seat) : otherTeam(teamOf(seat));
  }
  return table.stake.result?.team ?? search(table.trick.leader, table.trick.cards, table.won);
}
