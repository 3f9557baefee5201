import {
  announcersChoose,
  bottomCards,
  hasPickedUp,
  isAsked,
  isBlind,
  partnerOf,
  seatOnTurn,
  seatToOpen,
  teamOf,
  type Refusal,
} from '@/lib/engine';
import type { GameInPartie } from '@/lib/play/practice/record';
import { line, refusalLine, type Line } from '@/lib/language';

/** What the table expects of the player now, if anything. */
export function promptOf({ round, seat }: GameInPartie): Line[] {
  const { game, opening } = round;
  if (round.asked) return partnerOf(round.asked.seat) === seat ? [line('practice.ask.reply')] : [];
  if (game) {
    const { offer, value, raisers } = game.table.stake;
    const raised = raisers.slice(-1).map((team) => line('table.raised-last', { we: team === teamOf(seat) }));
    if (!offer) return seatOnTurn(game.table) === seat ? [line('practice.ask.card'), ...raised] : [];
    const values = { value, next: offer.value };
    if (offer.to !== teamOf(seat)) return raisers.length > 0 ? [] : [line('practice.ask.they-choose', values)];
    if (!isAsked(game.table, seat)) return [line('practice.ask.partner-answers')];
    return [line(raisers.length > 0 ? 'practice.ask.offer' : 'task.bid.answer-gespannt', values)];
  }
  const { stage, rules, swapped } = opening;
  if (seatToOpen(opening) !== seat)
    return stage === 'cut' || stage === 'keep' || hasPickedUp(round, seat) ? [] : [line('practice.face-down')];
  if (stage === 'keep') return [line('practice.ask.keep', { card: opening.seen[seat][0] })];
  if (stage === 'wish' || stage === 'first-wish')
    return [line(rules.schoenere === 'all' ? 'practice.ask.wish-all' : 'practice.ask.wish')];
  if (stage !== 'schlag' && stage !== 'trumpf') return stage === 'announced' ? [] : [line(`practice.ask.${stage}`)];
  if (!announcersChoose(rules)) return [line('practice.ask.bottom', { card: bottomCards(opening, swapped)[stage] })];
  return [line(isBlind(rules) ? 'practice.ask.show' : 'practice.ask.name', { part: stage })];
}

/** The engine names a step that is out of place in its own notation; the player is told what to do instead. */
export const refusalAt = (game: GameInPartie, refusal: Refusal): Line[] =>
  refusal.code === 'step-not-now' ? [line('practice.not-now'), ...promptOf(game)] : [refusalLine(refusal)];
