import { OPPONENTS } from '@/lib/coach';
import * as engine from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { dealGame, playGame, simple } from '../../bench/players';

const PRESET_IDS = ['standard', 'bayern', 'tirol', 'suedtirol', 'suedtirol-blind'];

function announcing({ ranking, hands, table }, about) {
  const seat = engine.announcersOf()[about];
  const schlag = about === 'trumpf' ? ranking.schlag : undefined;
  return { rules: ranking.rules, seat, hand: hands[seat], history: [], score: table.stake.score, schlag };
}

/** A decision from a random moment of a random game, with the partner's signs in half of those that allow them. */
export function decisionFrom(seed, about) {
  const random = engine.seededRandom(seed);
  const rules = PRESETS[engine.pick(PRESET_IDS, random)];
  const score = engine.perTeam(() => Math.floor(random() * (rules.target - 2)));
  const states = playGame(dealGame(rules, seed, score), [simple, simple], seed).slice(0, -1);
  const opponent = engine.pick(OPPONENTS, random);
  if (about === 'schlag' || about === 'trumpf') return { position: announcing(states[0], about), about, opponent };

  let game = engine.pick(about === 'card' ? states.slice(0, 16) : states, random);
  const seat = about === 'card' ? engine.seatOnTurn(game.table) : engine.pick(engine.SEATS, random);
  if (about === 'stake') {
    const left = engine.seatAfter(seat);
    const raises = engine.legalMoves(game, left).filter((move) => move === engine.callMove(left, 'raise'));
    if (raises.length > 0 && random() < 0.4) game = engine.applyMove(game, raises[0]);
  }
  const hasSigns = engine.partnersShare(rules) === 'signs' && random() < 0.5;
  const signs = hasSigns ? engine.signsFor(game.ranking, states[0].hands[engine.partnerOf(seat)]) : undefined;
  return { position: { ...engine.viewOf(game, seat), signs }, about, opponent };
}
