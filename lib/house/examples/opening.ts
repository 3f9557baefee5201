import {
  ABHEBER,
  HAND_SIZE,
  MASCHINE,
  SEATS,
  VORHAND,
  announcementShownBy,
  applyStep,
  checkCards,
  deckOf,
  hasPickedUp,
  knowsAnnouncement,
  maschineIn,
  mayKeepCutCard,
  maySign,
  openingSteps,
  partnerOf,
  startRound,
  viewOf,
  type Request,
  type Round,
  type Rules,
} from '@/lib/engine';
import { line } from '@/lib/language/speaker';
import { gameAfter, kritischeOf, ordinary, sceneOf, type ExampleMaker } from './scene';

/** A round in which the Vorhand is about to name the Schlag. */
function dealtRound(rules: Rules): Round {
  let round = startRound(rules, [0, 0], deckOf(rules.deck));
  while (round.opening.stage !== 'schlag') round = applyStep(round, openingSteps(round.opening)[0]);
  return round;
}

const request =
  (what: Request): ExampleMaker =>
  (scene) => ({
    table: ordinary(scene, 'plain').slice(-HAND_SIZE),
    lines: [line('example.poor-hand')],
    checks: [
      {
        question: line('example.may-ask', { what }),
        yes: openingSteps(dealtRound(scene.rules).opening).includes(`ask:${what}`),
      },
    ],
  });

export const OPENING_EXAMPLES = {
  announce({ rules }) {
    const knowing = SEATS.filter((seat) => knowsAnnouncement(rules, seat)).length;
    const told = line('example.knowing', { knowing });
    if (knowing === SEATS.length) return { lines: [told] };
    const shown = { schlag: 'HO', trumpf: 'L9' } as const;
    const shows = line('example.shown', { first: shown.schlag, second: shown.trumpf, ...announcementShownBy(shown) });
    const choices = openingSteps(dealtRound(rules).opening).filter((step) => step.startsWith('show:'));
    const checks = [{ question: line('example.may-choose'), yes: choices.length > 1 }];
    return { table: [shown.schlag, shown.trumpf], lines: [shows, told], checks };
  },
  schoenere: request('schoenere'),
  schlagwechsel: request('wechsel'),
  schlecken({ rules, tables }) {
    const [card] = kritischeOf([...tables.filter(({ schlecken }) => schlecken), ...tables]);
    checkCards(rules, [card]);
    const checks = [{ question: line('example.may-keep-cut'), yes: mayKeepCutCard(rules, card) }];
    return { table: [card], lines: [line('example.cut', { card })], checks };
  },
  maschine({ rules, tables }) {
    const hands = tables.map(({ kritische }) => kritische.slice(0, MASCHINE.cards));
    const cards = hands.find((hand, index) => maschineIn(tables[index], hand).length > 0) ?? hands[0];
    checkCards(rules, cards);
    const question = line('example.may-show', { points: MASCHINE.points });
    return {
      table: cards,
      lines: [line('example.three-cards')],
      checks: [{ question, yes: maschineIn(rules, cards).length > 0 }],
    };
  },
  streng: ({ rules }) => ({
    lines: [line('example.not-announced')],
    checks: [{ question: line('example.may-pick-up'), yes: hasPickedUp(dealtRound(rules), ABHEBER) }],
  }),
  deuten(scene) {
    // The engine has signs only where the partners know the announcement.
    const rules: Rules = { ...scene.rules, announce: 'open' };
    const game = gameAfter(sceneOf(rules, [rules]), 0);
    return {
      lines: [line('example.announced-now')],
      checks: [
        { question: line('example.may-sign'), yes: maySign({ ...dealtRound(rules), game }, VORHAND) },
        { question: line('example.may-look'), yes: viewOf(game, VORHAND).known?.[partnerOf(VORHAND)] !== undefined },
      ],
    };
  },
} satisfies Record<string, ExampleMaker>;
