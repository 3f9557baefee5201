import {
  CARD_IDS,
  HAND_SIZE,
  announcersOf,
  isBlind,
  rankingOf,
  refuse,
  schlagShownBy,
  seededRandom,
  tablesOf,
  teamOf,
  type Announcement,
  type Schlag,
  type Suit,
} from '@/lib/engine';
import type { Announcing } from './announcing';
import { habitsOf } from './announcing-habit';
import { choiceReport } from './choice-study';
import { fillAtRandom } from './fill';
import { openLayout } from './layout';
import type { Method } from './method';
import { payoffOf } from './partie-chance';
import { Playout } from './playout';
import { Policy } from './policy';
import { solvePlayout } from './solver';
import type { Study } from './study';
import { Tally } from './tally';
import type { Advice } from './types';

const DRAWS_BEFORE_REFUSING = 10_000;

/** Tries each announcement on the same deals. The other announcer follows the common habit. */
export function announceStudy(
  { position, part, choices, stake, held, unseen }: Announcing,
  method: Method,
): Study<Advice> {
  const { rules, seat, schlag: named } = position;
  const team = teamOf(seat);
  const announcers = announcersOf(position.swapped);
  const [schlagHand, trumpfHand] = [announcers.schlag * HAND_SIZE, announcers.trumpf * HAND_SIZE];
  const sawShownCard = isBlind(rules) && held[announcers.schlag].some((card) => schlagShownBy(card) === named);
  const habits = habitsOf(rules);
  const layout = openLayout(held);
  const pool = Uint8Array.from(unseen, (card) => CARD_IDS[card]);
  const random = seededRandom(method.seed);
  const playout = new Playout(rules);
  const policy = new Policy(playout);
  const { cards } = playout;
  const tally = new Tally(choices.length);

  function chanceOfNamedSchlag(): number {
    if (!named || !method.readsTable) return 1;
    const choice = habits.schlag.choices.indexOf(named);
    const chance = habits.schlag.chances(cards, schlagHand)[choice];
    return sawShownCard ? chance / habits.schlag.showing(choice, cards, schlagHand) : chance;
  }

  function drawDeal(): void {
    for (let draws = 0; draws < DRAWS_BEFORE_REFUSING || tally.deals > 0; draws++) {
      fillAtRandom(layout, pool, cards, random);
      if (random() < chanceOfNamedSchlag()) return;
    }
    refuse({ code: 'no-deal-fits' });
  }

  function announcementWith(choice: Schlag | Suit, luck: number): Announcement {
    if (part === 'trumpf')
      return { schlag: named ?? habits.schlag.draw(cards, schlagHand, luck), trumpf: choice as Suit };
    return { schlag: choice as Schlag, trumpf: habits.trumpf[choice as Schlag].draw(cards, trumpfHand, luck) };
  }

  return {
    ...choiceReport(choices, tally, payoffOf(stake, team, stake.offer?.value ?? stake.value)),
    exhaustive: false,
    step() {
      drawDeal();
      const [announcerLuck, guessLuck, solved] = [random(), random(), random() < method.solvedShare];
      let outcome = 0;
      for (let index = 0; index < choices.length; index++) {
        playout.start(tablesOf(rankingOf(rules, announcementWith(choices[index], announcerLuck))), guessLuck);
        if ((solved ? solvePlayout(playout) : policy.finish()) === team) outcome |= 1 << index;
      }
      tally.add(outcome, 1);
      return true;
    },
  };
}
