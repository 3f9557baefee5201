import { advise } from '@/lib/coach';
import { spotDeals } from '@/lib/coach/chart/spot-deals';
import { seededRandom } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { shareWithMargin } from './statistics';

const HANDS = 8;
const STANDINGS = [0, 1, 2].flatMap((ours) => [0, 1, 2].map((theirs) => [ours, theirs]));

/** How often a verdict on the very hand accepts the chart's call, at 0:0 and value 2, over all seats and tricks alike. */
export function benchChart() {
  for (const question of ['raise', 'answer']) {
    const accepted = [];
    for (const tricks of STANDINGS) {
      for (const seat of [0, 1, 2, 3]) {
        const spot = { question, seat, tricks, value: 2, score: [0, 0] };
        const deals = spotDeals(PRESETS.standard, spot, seededRandom(JSON.stringify(spot)));
        for (let hand = 0; hand < HANDS; hand++) {
          const { shares, example } = deals.next().value;
          const { best } = advise(example().position, { about: 'stake', explains: false, quick: true });
          const { raise = 0, bluff = 0, wait = 0, stay = 0, hold, go } = shares;
          const chances = { raise: raise + bluff, stay: wait + stay, hold, go };
          accepted.push(best.reduce((sum, action) => sum + chances[action], 0));
        }
      }
    }
    console.log(
      `${question}: the coach accepts ${shareWithMargin(accepted)} of the calls, in ${accepted.length} hands`,
    );
  }
}
