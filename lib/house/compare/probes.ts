import {
  MASCHINE,
  WELI,
  checkCards,
  checkSchlag,
  deckOf,
  maschineIn,
  mayKeepCutCard,
  openingStake,
  pick,
  startPartie,
  tallyEvening,
  writeEntry,
  type Rules,
  type Score,
} from '@/lib/engine';
import { line } from '@/lib/words';
import type { SettingKey } from '../settings';
import { followProbe, lastTrickProbe, raiseProbe, scoreAt, sharedScore, trickProbe } from './game-probes';
import { taskProbe, toldProbe, type ProbeMaker } from './probe';

const targetProbe: ProbeMaker = (random, tables) => {
  const score = sharedScore(random, tables);
  return taskProbe((rules) => ({ kind: 'IsGespannt', rules, score, ask: 'who' }));
};

/** Equally far from the target at both tables, so that different targets do not hide the setting. */
const tafelProbe =
  (ask: 'who' | 'bid' | 'value'): ProbeMaker =>
  (random, [, theirs]) => {
    const theirScore = sharedScore(random, [theirs, theirs]);
    const score = (rules: Rules): Score => scoreAt(rules, theirScore, theirs);
    // A game that is worth 3 by itself differs from one that the gespannt team may give up.
    const offered = (rules: Rules): string =>
      String(ask === 'value' && openingStake(rules, score(rules)).offer !== null);
    return taskProbe((rules) => ({ kind: 'IsGespannt', rules, score: score(rules), ask }), offered);
  };

const deckProbe: ProbeMaker = (random) => {
  const card = pick(
    deckOf(36).filter((each) => !deckOf(32).includes(each)),
    random,
  );
  return toldProbe(line('compare.case.deck', { card }), [card], (rules) => {
    checkCards(rules, [card]);
    return line('compare.case.deck-has', { card });
  });
};

const weliProbe: ProbeMaker = () =>
  toldProbe(line('compare.case.weli'), [WELI], (rules) =>
    line('compare.case.weli-named', { schlag: checkSchlag(rules, 'W') }),
  );

const maschineProbe: ProbeMaker = (random, tables) => {
  const cards = pick(tables, random).kritische.slice(0, MASCHINE.cards);
  return toldProbe(line('compare.case.maschine'), cards, (rules) =>
    line('compare.case.maschine-gives', { points: maschineIn(rules, cards).length > 0 ? MASCHINE.points : 0 }),
  );
};

const cutProbe: ProbeMaker = (random, tables) => {
  const card = pick(
    tables.flatMap((rules) => rules.kritische),
    random,
  );
  return toldProbe(line('compare.case.cut', { card }), [card], (rules) =>
    line('compare.case.cut-kept', { kept: mayKeepCutCard(rules, card) }),
  );
};

const schneiderProbe: ProbeMaker = () =>
  toldProbe(line('compare.case.schneider'), [], (rules) => {
    const partie = writeEntry(startPartie(rules, 0), { kind: 'game', side: 0, points: rules.target });
    return line('compare.case.schneider-counts', { count: tallyEvening([partie]).partien[0] });
  });

const earlyRaise = raiseProbe([0, 1, 2, 3, 4, 5], 0, false);
const lateRaise = raiseProbe([2, 4, 6, 8, 12, 16], 0.9, true);

/** For each setting that affects cards or points, where to look for a situation that shows it. */
export const PROBES: Partial<Record<SettingKey, ProbeMaker>> = {
  deck: deckProbe,
  kritische: trickProbe,
  weli: trickProbe,
  weliAsSchlag: weliProbe,
  guter: trickProbe,
  target: targetProbe,
  'follow.when': followProbe,
  'follow.kritischRechte': followProbe,
  'follow.who': followProbe,
  'follow.mayKeep': followProbe,
  'follow.linkeAllowed': followProbe,
  'follow.endsAfterKritisch': followProbe,
  'bidding.from': earlyRaise,
  'bidding.who': earlyRaise,
  'bidding.max': lateRaise,
  'bidding.lastTrickLimit': lastTrickProbe,
  'gespannt.within': tafelProbe('who'),
  'gespannt.effect': tafelProbe('value'),
  'gespannt.value': tafelProbe('value'),
  'gespannt.minLead': tafelProbe('value'),
  'gespannt.trailingMayBid': tafelProbe('bid'),
  'gespannt.mayCounter': lateRaise,
  schlecken: cutProbe,
  maschine: maschineProbe,
  schneiderDouble: schneiderProbe,
};
