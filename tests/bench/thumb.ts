import { advise } from '@/lib/coach';
import { pointWorth, termsOf } from '@/lib/coach/advice/stake-terms';
import { bidderOf } from '@/lib/coach/bidding/bidders';
import { Lookahead } from '@/lib/coach/bidding/lookahead';
import { MOST_RAISES, partieChancesOf } from '@/lib/coach/bidding/partie-chance';
import { advisedCall } from '@/lib/coach/bots/calls';
import { FreshTable } from '@/lib/coach/sampling/fresh-table';
import { thumbCall } from '@/lib/coach/thumb/thumb-call';
import { countOf, neededToHold, neededToRaise, thumbRulesOf } from '@/lib/coach/thumb/thumb-rules';
import { TEAMS, checkPosition, checkRules, openingStake, partnersShare, seededRandom } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { CallFlow, watchingEndings } from '@/scripts/fit/call-flow';
import { countedGame } from '@/scripts/fit/thumb-games';
import { botPlayer, dealGame } from './players';
import { botCaller, playForStakes, withSigns } from './stakes';
import { marginOf, mean, times } from './statistics';

const DEALS = 12_000;
const JUDGED_GAMES = 300;

const { standard, tirol } = PRESETS;
const TABLES = {
  ...PRESETS,
  'a club: standard without signs': checkRules({ ...standard, deuten: 'forbidden' }),
  'a club: 36 cards, Kritische and Guter': checkRules({ ...standard, deck: 36, guter: true }),
  'a club: tirol with one Kritische': checkRules({ ...tirol, kritische: ['HK'] }),
};

const withMargin = (values) => `${mean(values).toFixed(3)} ± ${marginOf(values).toFixed(3)}`;

/** Each fresh deal is bid against the learnt strategy at 0:0, with the Faustregeln on either side. */
function costsUnder(rules) {
  const [table, thumb, random] = [new FreshTable(rules), thumbRulesOf(rules), seededRandom('fresh deals')];
  let holdings = [];
  const reaches = (at, needed, { level }) =>
    Number(holdings[at] !== null && countOf(thumb, holdings[at]) >= needed(thumb, holdings[at].tricks, level));
  const player = {
    raises: (offer, _, at, chances, from, to) => chances.fill(reaches(at, neededToRaise, offer), from, to),
    holds: (offer, _, at) => reaches(at, neededToHold, offer),
  };
  const tree = partieChancesOf(rules).treeAt(openingStake(rules, [0, 0]), MOST_RAISES);
  const flows = TEAMS.map(
    (team) =>
      new CallFlow(
        new Lookahead(
          tree,
          TEAMS.map((each) => (each === team ? player : bidderOf('strong', rules))),
        ),
      ),
  );
  return times(DEALS, () => {
    holdings = countedGame(table, partnersShare(rules) !== 'nothing', random);
    let lost = 0;
    flows.forEach((flow, team) =>
      flow.run(
        table.trace,
        watchingEndings((rung, writer, share) => (lost += (writer === team ? -share : share) * rung.stake.value)),
      ),
    );
    return lost / 2;
  });
}

export function benchThumb() {
  for (const [name, rules] of Object.entries(TABLES))
    console.log(`${name}: the Faustregeln lose ${withMargin(costsUnder(rules))} points a game`);
}

/** What the strongest bot's call gains over that of the Faustregeln. Other deals than chose it judge it, or luck would count. */
function costOf(position, action, seed) {
  const situation = checkPosition(position);
  const advised = advisedCall(situation, 'strong', seed);
  if (advised === action) return 0;
  const { options } = advise(position, { about: 'stake', quick: true, explains: false, seed: `judge ${seed}` });
  const equityOf = (call) => options.find((option) => option.action === call).equity;
  return (equityOf(advised) - equityOf(action)) / pointWorth(termsOf(situation));
}

/** One team follows the Faustregeln, and the coach prices each of its calls and silences with the real cards. */
export function benchThumbVerdicts() {
  const [rival, player] = [botCaller('regular', 'strong'), botPlayer({ strength: 'regular', style: 'strong' })];
  const costs = times(JUDGED_GAMES, (index) => {
    let cost = 0;
    let lastAnswered = -1;
    function call(position, seed) {
      const { action } = thumbCall(position);
      // Both partners count the same, so the team's answer is priced once.
      const isAnswer = action === 'hold' || action === 'go';
      if (!isAnswer || lastAnswered !== position.history.length) cost += costOf(position, action, seed);
      if (isAnswer) lastAnswered = position.history.length;
      return action;
    }
    const callers = TEAMS.map((team) => (team === index % 2 ? { anyTime: true, call } : rival));
    playForStakes(withSigns(dealGame(standard, `thumb ${index}`)), callers, player, `thumb ${index}`);
    return cost;
  });
  console.log(
    `standard: by the coach's verdicts they cost ${withMargin(costs)} points a game in ${JUDGED_GAMES} games`,
  );
}
