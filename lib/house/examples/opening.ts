import {
  ABHEBER,
  GEBER,
  HAND_SIZE,
  MASCHINE,
  SEATS,
  SETTINGS,
  VORHAND,
  announcementShownBy,
  checkCards,
  hasPickedUp,
  isAnnounced,
  knowsAnnouncement,
  maschineIn,
  mayKeepCutCard,
  maySign,
  openingSteps,
  partnerOf,
  roundViewOf,
  schleckersAt,
  viewOf,
  type Card,
  type Request,
  type Round,
  type Rules,
  type Seat,
} from '@/lib/engine';
import { line, type Line } from '@/lib/language/speaker';
import { cutAt, dealtRound, freshRound, playedUntil } from './rounds';
import { gameAfter, kritischeOf, ordinary, sceneOf, type ExampleMaker, type Scene } from './scene';

/** The Kritische that lie at the cut: a table's own if it keeps them, else those of one that does. */
const cutCards = ({ rules, tables }: Scene): Card[] =>
  kritischeOf([rules, ...tables].filter((table) => table.schlecken && table.kritische.length > 0).slice(0, 1));

/** The reader cuts a Kritische. The question is about the round just after. */
const atTheCut =
  (question: Line, answer: (round: Round, card: Card) => boolean): ExampleMaker =>
  (scene) => {
    const [card] = cutCards(scene);
    const checks = [
      { question: line('example.may-keep-cut'), yes: mayKeepCutCard(scene.rules, card) },
      { question, yes: answer(cutAt(scene.rules, [card]), card) },
    ];
    return { table: [card], lines: [line('example.cut', { card })], checks };
  };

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
  shownTogether({ rules }) {
    const round = playedUntil(freshRound(rules), ({ stage }) => stage === 'trumpf');
    const checks = [{ question: line('example.knows-schlag'), yes: 'schlag' in roundViewOf(round, GEBER) }];
    return { lines: [line('example.geber-chooses')], checks };
  },
  schoenere(scene) {
    const { checks = [], ...example } = request('schoenere')(scene);
    const yes = openingSteps(playedUntil(freshRound(scene.rules), isAnnounced).opening).includes('ask:schoenere');
    return { ...example, checks: [...checks, { question: line('example.may-ask-late'), yes }] };
  },
  schlagwechsel: request('wechsel'),
  schlecken({ rules, tables }) {
    const [card] = kritischeOf([...tables.filter(({ schlecken }) => schlecken), ...tables]);
    checkCards(rules, [card]);
    const checks = [{ question: line('example.may-keep-cut'), yes: mayKeepCutCard(rules, card) }];
    return { table: [card], lines: [line('example.cut', { card })], checks };
  },
  'cut.most'(scene) {
    const seats = schleckersAt({
      ...scene.rules,
      schlecken: true,
      cut: { ...scene.rules.cut, most: SETTINGS['cut.most'].most },
    });
    const cards = cutCards(scene).slice(0, seats.length);
    const { kept } = dealtRound(scene.rules, cutAt(scene.rules, cards)).opening;
    const checks = cards.map((card, turn) => ({
      question: line('example.keeps', { card, geber: seats[turn] === GEBER }),
      yes: kept[seats[turn]].includes(card),
    }));
    return { table: cards, lines: [line('example.cut-several')], checks };
  },
  'cut.optional': atTheCut(line('example.may-choose-cut'), ({ opening }) => openingSteps(opening).includes('leave')),
  'cut.shown': atTheCut(line('example.cut-seen'), (round, card) =>
    Boolean(roundViewOf(dealtRound(round.opening.rules, round), VORHAND).known?.[ABHEBER]?.includes(card)),
  ),
  stockLook({ rules }) {
    const round = dealtRound(rules);
    const { stock } = round.opening;
    const [top, bottom] = [stock[0], stock[stock.length - 1]];
    const asked: [Seat, Card][] = [
      [ABHEBER, bottom],
      [VORHAND, top],
      [VORHAND, bottom],
    ];
    const checks = asked.map(([seat, card]) => ({
      question: line('example.sees', { card, vorhand: seat === VORHAND }),
      yes: Boolean(roundViewOf(round, seat).known?.stock?.includes(card)),
    }));
    return { table: [top, bottom], lines: [line('example.stock', { top, bottom })], checks };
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
