import {
  CARD_IDS,
  HAND_SIZE,
  announcersOf,
  isBlind,
  lookupOf,
  rankingOf,
  refuse,
  schlagShownBy,
  seededRandom,
  teamOf,
  type Announcement,
  type Announcing,
  type Schlag,
  type Suit,
} from '@/lib/engine';
import { LaterCalls } from '../bidding/later-calls';
import { JUST_NOW } from '../bidding/outlook';
import { habitsOf } from '../models/announcing-habit';
import type { DealRecord } from '../reasons/deal-record';
import { ImaginedTable } from '../sampling/imagined-table';
import { ChoiceReport } from './choice-report';
import { fillAtRandom } from '../sampling/fill-hands';
import { dealtHandsOf } from '../sampling/hidden-hands';
import type { SamplingPlan } from '../sampling/plan';
import type { Study } from './study';
import type { Advice } from '../types';

const DRAWS_BEFORE_REFUSING = 10_000;

/** Tries each announcement on the same deals. The other announcer follows the common habit. */
export function announceStudy(announcing: Announcing, plan: SamplingPlan, record?: DealRecord): Study<Advice> {
  const { position, part, choices, stake, held, unseen } = announcing;
  const { rules, seat, schlag: named } = position;
  const team = teamOf(seat);
  const announcers = announcersOf(position.swapped, rules);
  const [schlagHand, trumpfHand] = [announcers.schlag * HAND_SIZE, announcers.trumpf * HAND_SIZE];
  const sawShownCard = isBlind(rules) && held[announcers.schlag].some((card) => schlagShownBy(card) === named);
  const habits = habitsOf(rules);
  const hands = dealtHandsOf(announcing, plan.readsTable);
  const pool = Uint8Array.from(unseen, (card) => CARD_IDS[card]);
  const random = seededRandom(plan.seed);
  const table = new ImaginedTable(rules);
  const { playout } = table;
  const { cards } = playout;
  const report = new ChoiceReport(choices, team, new LaterCalls(stake, team, plan), plan, record);
  const [tally] = report.tallies;

  function chanceOfNamedSchlag(): number {
    if (!named || !plan.readsTable) return 1;
    const choice = habits.schlag.choices.indexOf(named);
    const chance = habits.schlag.chanceOf(choice, cards, schlagHand);
    return sawShownCard ? chance / habits.schlag.showing(choice, cards, schlagHand) : chance;
  }

  function drawDeal(): void {
    for (let draws = 0; draws < DRAWS_BEFORE_REFUSING || tally.deals > 0; draws++) {
      fillAtRandom(hands, pool, cards, random);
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
    ...report,
    exhaustive: false,
    step() {
      drawDeal();
      const [announcerLuck, guessLuck] = [random(), random()];
      for (let index = 0; index < choices.length; index++) {
        playout.start(lookupOf(rankingOf(rules, announcementWith(choices[index], announcerLuck))), guessLuck);
        if (index === 0) record?.open(playout, 1);
        report.note(index, table, JUST_NOW);
      }
      report.add(1);
      return true;
    },
  };
}
