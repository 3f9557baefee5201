import type { Holding, Reason, ReasonOf } from '@/lib/coach/reasons/reason';
import { SUITS, type Card } from '@/lib/engine';
import { countWord, holdingPhrase, listed, naming, often, paragraph, spoken, surely, type Roles } from './card-talk';
import { line, type Line } from './speaker';

/** A longer list is cut to its two strongest. */
const MOST_LISTED = 3;
/** From this share on, a thing is worth fearing or hoping for. */
const LIKELY = 0.4;
const FIRM = 0.9;

const namedIn = (holding: Holding): Card[] => ('anyOf' in holding ? holding.anyOf : []);

function handLine(roles: Roles, { cards, size, isGuess }: ReasonOf<'hand'>): Line {
  const [first] = cards;
  if (isGuess)
    return line('coach.reason.hand-guess', {
      count: cards.length,
      cards: cards.flatMap((card) => spoken(roles, card, 'dat')),
    });
  if (cards.length === 0) return line('coach.reason.hand-plain', { size });
  if (size === 1)
    return line('coach.reason.last-card', { card: listed(roles, cards, 'nom'), isTrump: roles?.[first] === 'trumpf' });
  if (cards.length === 1 && roles?.[first] === 'trumpf') return line('coach.reason.only-trump', { card: first });
  return line('coach.reason.hand', { cards: listed(roles, cards, 'acc'), plain: size - cards.length });
}

function threatsLine(roles: Roles, { over, cards, chance }: ReasonOf<'threats'>): Line {
  const all = listed(roles, cards, 'nom');
  const isLong = all.length > MOST_LISTED;
  const shown = isLong ? cards.slice(0, 2) : cards;
  const values = {
    count: cards.length,
    cards: isLong
      ? line('coach.cards.many', {
          number: countWord(cards.length),
          areTops: over === null,
          cards: listed(roles, shown, 'nom'),
        })
      : all,
    // Any of these cards may lie in the stock, however the calls speak against it.
    often: often(chance),
  };
  if (over === null) return naming(shown, line('coach.reason.tops-out', values));
  const isLinke = over === 'linke' || roles?.[over] === 'linke';
  const said = line('coach.reason.threats', {
    ...values,
    over: isLinke ? ['[linke:einen]'] : spoken(roles, over, 'acc'),
  });
  return naming([...shown, over === 'linke' ? null : over], said);
}

const stakesOf = (decides: ReasonOf<'trick'>['decides'], chance: number): Line =>
  line('coach.reason.decides', {
    decides:
      (decides === 'us' && chance < LIKELY) || (decides === 'them' && 1 - chance < LIKELY)
        ? 'none'
        : (decides ?? 'none'),
  });

function trickLine(roles: Roles, { card, holder, answer, chance, beatable, decides }: ReasonOf<'trick'>): Line {
  const side = chance >= 1 - LIKELY ? 'us' : chance > LIKELY ? 'open' : 'them';
  const said = line(`coach.reason.${answer ? 'trick-to-take' : 'trick'}`, {
    holder,
    card: spoken(roles, card, answer ? 'acc' : 'dat'),
    answer: answer ? spoken(roles, answer, 'dat') : [],
    side,
    turns: (side === 'us') === (holder === 'opponents'),
    often: (beatable === 0 ? surely : often)(Math.max(chance, 1 - chance)),
    stakes: stakesOf(decides, chance),
  });
  return naming([card, answer], said);
}

function cardLine(roles: Roles, reason: ReasonOf<'card'>): Line {
  const { action, does, lying, isPartners, isLast, isLost, beatenBy, trick, decides, keeps } = reason;
  const isSafe = trick > 0.9999 && beatenBy.length === 0;
  const values = {
    Card: spoken(roles, action, 'Nom'),
    spent: spoken(roles, action, 'acc'),
    withCard: spoken(roles, action, 'dat'),
    often: (isSafe && does === 'stays-under' && isPartners ? surely : often)(trick),
    isLikely: trick >= LIKELY,
    stakes: stakesOf(decides, trick),
    keeps: line('coach.reason.keeps', { count: keeps.length, cards: listed(roles, keeps, 'acc') }),
  };
  if (!does) return naming([action], line('coach.reason.card-unsure', values));
  const against = lying && {
    lying: spoken(roles, lying, 'acc'),
    withLying: spoken(roles, lying, 'dat'),
    isPartners,
    isLast,
    isLost,
  };
  if (does === 'stays-under') {
    return naming(
      [isPartners && !isLast ? lying : null, action, ...keeps],
      line(`coach.reason.${isPartners ? 'leaves-to-partner' : 'stays-under'}`, { ...values, ...against }),
    );
  }
  if (does === 'leads' && !roles?.[action] && (keeps.length > 0 || trick < LIKELY))
    return naming([action, ...keeps], line('coach.reason.leads-low', values));
  const above = listed(roles, beatenBy, 'nom');
  const shown = above.length < MOST_LISTED && beatenBy.every((card) => roles?.[card]) ? beatenBy : [];
  const kind = shown.length > 0 ? 'named' : isSafe ? (isLast ? 'last' : 'none') : 'unnamed';
  const risk = { ...values, kind, count: shown.length, cards: above };
  if (does === 'leads') {
    // A lead that is likely to lose its trick is good for what it saves.
    const saved = kind === 'unnamed' && trick < LIKELY ? keeps : [];
    const saving = { saves: saved.length > 0, kept: listed(roles, saved, 'acc') };
    return naming([action, ...shown, ...saved], line('coach.reason.leads', { ...risk, ...saving }));
  }
  const said = line('coach.reason.takes', { ...values, ...against, risk: line('coach.reason.risk', risk) });
  return naming([action, lying, ...shown], said);
}

/** One reason as a sentence or two. `isAgain` if the sentence before it spoke of the same partner or holding. */
function reasonLine(roles: Roles, reason: Reason, isAgain: boolean): Line {
  switch (reason.code) {
    case 'sure-tricks': {
      const { cards, needed } = reason;
      const isEnough = cards.length >= needed;
      const rest = isEnough ? [] : reason.rest;
      return naming(
        [...cards, ...rest],
        line('coach.reason.sure-tricks', {
          cards: listed(roles, cards, 'dat'),
          count: cards.length,
          number: countWord(cards.length),
          more: isEnough ? 'enough' : rest.length > 0 ? 'rest' : 'none',
          rest: listed(roles, rest, 'acc'),
        }),
      );
    }
    case 'hand':
      return naming(reason.cards, handLine(roles, reason));
    case 'partner': {
      const cards = listed(roles, reason.cards, 'acc', reason);
      const [first] = reason.cards;
      const isOneTrump =
        cards.length === 1 && reason.cards.length === 1 && roles?.[first] === 'trumpf' && reason.by !== 'top-signs';
      const key = cards.length === 0 ? 'partner-nothing' : isOneTrump ? 'partner-one-trump' : 'partner';
      return naming(reason.cards, line(`coach.reason.${key}`, { by: reason.by.replace('-', ''), cards }));
    }
    case 'no-trick-to-spare':
      return line('coach.reason.no-trick-to-spare', { side: reason.side });
    case 'unbeatable':
      return naming(reason.cards, line('coach.reason.unbeatable', { cards: listed(roles, reason.cards, 'acc') }));
    case 'threats':
      return threatsLine(roles, reason);
    case 'trick':
      return trickLine(roles, reason);
    case 'inference': {
      const { clue, who, holding, chance, without, passed, isLate } = reason;
      const has = chance > without;
      const share = has ? chance : 1 - chance;
      const said = line(`coach.reason.clue.${passed ? 'passed' : isLate ? 'late' : clue}`, {
        who: isAgain ? 'he' : who,
        Who: line('coach.who', { who: isAgain ? 'he' : who }),
        often: clue === 'raise' ? often(share) : line('coach.probably', { isFirm: share >= FIRM }),
        holding: holdingPhrase(roles, holding, has),
        ...(passed && { passed: spoken(roles, passed, 'acc') }),
      });
      return naming([...namedIn(holding), passed], said);
    }
    case 'no-trumps':
      return line('coach.reason.no-trumps', { who: reason.who, Who: line('coach.who', { who: reason.who }) });
    case 'announcement': {
      const sureness = (chance: number): string => (chance > 0.9999 ? 'sure' : chance >= 0.6 ? 'likely' : 'open');
      const { schlag, trumpf } = reason;
      return line('coach.reason.announcement', {
        schlag,
        trumpf,
        ofSchlag: sureness(reason.schlagChance),
        ofTrumpf: sureness(reason.trumpfChance),
      });
    }
    case 'score':
      return line(`coach.reason.${reason.special}`, { value: reason.value });
    case 'hope': {
      const { who, holding, win } = reason;
      const values = { who, holding: holdingPhrase(roles, holding, who === 'partner'), often: often(win) };
      return naming(namedIn(holding), line('coach.reason.hope', values));
    }
    case 'stay-with': {
      const { holding, chance, holds } = reason;
      if (isAgain) return line('coach.reason.stay-with-that', { then: often(holds) });
      const values = { holding: holdingPhrase(roles, holding, true), often: often(chance), then: often(holds) };
      return naming(namedIn(holding), line('coach.reason.stay-with', { ...values, isLikely: chance >= LIKELY }));
    }
    case 'go-without': {
      const values = { holding: holdingPhrase(roles, reason.holding, false), then: often(reason.goes) };
      return naming(namedIn(reason.holding), line('coach.reason.go-without', values));
    }
    case 'stay-anyway':
      return line('coach.reason.stay-anyway', { cause: reason.cause, often: often(reason.holds) });
    case 'card':
      return cardLine(roles, reason);
    case 'role':
      return naming(
        [reason.action],
        line('coach.reason.role', { card: reason.action, role: reason.role, isSure: reason.chance > 0.9999 }),
      );
    case 'draws':
      return line('coach.reason.draws', { often: often(reason.chance) });
    case 'worse': {
      const { action, fault, does, isLost, trick, later } = reason;
      const said = line(`coach.reason.${fault}`, {
        Card: spoken(roles, action, 'Nom'),
        card: spoken(roles, action, 'acc'),
        withCard: spoken(roles, action, 'dat'),
        trick: trick < 0.05 ? 'never' : 'less',
        isLost,
        does: does?.replace('-', '') ?? 'unsure',
        later: later >= LIKELY ? 'likely' : roles?.[action] ? 'strong' : 'plain',
        often: often(later),
      });
      return naming([action], said);
    }
    case 'schlag': {
      const { action, cards, left } = reason;
      if (action === 'W' && cards.length > 0) return naming(cards, line('coach.reason.weli-schlag'));
      const names = cards.flatMap((card) => spoken(roles, card, 'acc'));
      return naming(
        cards,
        line('coach.reason.schlag', {
          schlag: action,
          count: cards.length,
          cards: names,
          left,
          isScarce: cards.length + left < SUITS.length,
          number: countWord(left),
        }),
      );
    }
    case 'high-anyway':
      return line('coach.reason.high-anyway');
    case 'trumpf': {
      const { action, guter, rechte, cards } = reason;
      const gains = [
        ...(guter ? ['[guter:acc]'] : []),
        ...(rechte ? ['[rechte:acc]'] : []),
        ...(cards.length > 0
          ? [
              line('coach.cards.trumps-named', {
                count: cards.length,
                number: countWord(cards.length),
                cards: cards.flatMap((card) => spoken(roles, card, 'acc')),
              }),
            ]
          : []),
      ];
      return naming(
        [guter, rechte, ...cards],
        line('coach.reason.trumpf', { trumpf: action, count: gains.length, gains }),
      );
    }
    case 'linke-anyway':
      return naming([reason.card], line('coach.reason.linke-anyway', { card: reason.card }));
    case 'their-rechte':
      return line('coach.reason.their-rechte', { often: often(reason.chance) });
  }
}

/** These go on where the reason before them left off. */
const SEQUELS: Reason['code'][] = ['unbeatable', 'draws', 'high-anyway', 'linke-anyway', 'their-rechte'];

const isOfPartner = (reason: Reason): boolean =>
  reason.code === 'partner' || (reason.code === 'inference' && reason.who === 'partner');

/** Whether a reason speaks of the partner, or of the opponents' holding, that the one before it has just named. */
function takesUp(before: Reason, reason: Reason): boolean {
  if (reason.code !== 'stay-with') return isOfPartner(before) && isOfPartner(reason);
  if (before.code !== 'inference' || before.who === 'partner' || before.chance < before.without) return false;
  return JSON.stringify(before.holding) === JSON.stringify(reason.holding);
}

/** One line for each thought. */
export function reasonLines(roles: Roles, reasons: readonly Reason[]): Line[] {
  const thoughts: Reason[][] = [];
  for (const reason of reasons) {
    const last = thoughts.at(-1);
    const goesOn = last && (SEQUELS.includes(reason.code) || last.at(-1)?.code === 'role' || takesUp(last[0], reason));
    if (goesOn) last.push(reason);
    else thoughts.push([reason]);
  }
  return thoughts.map((thought) =>
    paragraph(thought.map((reason, index) => reasonLine(roles, reason, index === 1 && takesUp(thought[0], reason)))),
  );
}
