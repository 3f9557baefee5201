import type { Nodes, Root } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx-jsx';
import { visitParents } from 'unist-util-visit-parents';
import { RuleError, SETTING_KEYS, attempt, parseCards } from '@/lib/engine';
import { FACTS, isFact } from '@/lib/house/settings/facts';
import { FLAGS, conditionOf, isFlag, type Condition } from '@/lib/house/settings/flags';
import { NAME_KEYS } from '@/lib/language/name-keys';
import { THUMB_LINES } from '@/lib/language/thumb';
import { THEMES, isOneQuestion, isTheme } from '@/lib/learning/puzzles/puzzle';
import { isKindName, type KindName } from '@/lib/scenarios';
import { PATTERNS, type Pattern } from '@/lib/storage/patterns';
import { describeRuleError } from '@/lib/language/english';
import { ContentError, type Place } from './content-error';

export interface ScenarioUse extends Place {
  kind: KindName;
  id: string;
  /** From the `<If>` blocks around it. */
  when: Condition[];
}

type Element = MdxJsxFlowElement | MdxJsxTextElement;
type Attributes = Record<string, string>;

function attributesOf({ attributes }: Element): Attributes {
  return Object.fromEntries(
    attributes.map((each) => ['name' in each ? each.name : '...', typeof each.value === 'string' ? each.value : '']),
  );
}

/** What the `<If>`s among these parents ask. */
export const conditionsAround = (parents: readonly Nodes[]): Condition[] =>
  parents.flatMap((parent) => ('name' in parent && parent.name === 'If' ? [conditionOf(attributesOf(parent))] : []));

/** False if an `<InPattern>` among these parents hides its text from a reader with that pattern. */
export const isShownIn = (pattern: Pattern, parents: readonly Nodes[]): boolean =>
  parents.every(
    (parent) =>
      !('name' in parent) || parent.name !== 'InPattern' || attributesOf(parent).of?.split(' ').includes(pattern),
  );

function flagFault(attributes: Attributes): string | null {
  const { all, none } = conditionOf(attributes);
  const names = [...all, ...none];
  const unknown = names.length === 0 && !attributes.states ? '' : names.find((name) => !isFlag(name));
  if (unknown !== undefined) return `"${unknown}" is no flag; use one of ${FLAGS.join(', ')}`;
  return 'states' in attributes ? listFault('setting', SETTING_KEYS)({ of: attributes.states }) : null;
}

function cardsFault({ of = '' }: Attributes): string | null {
  const cards = attempt(() => parseCards(of));
  if (cards instanceof RuleError) return describeRuleError(cards);
  return cards.length === 0 ? 'name the cards, as in of="HK S7"' : null;
}

const listFault =
  (what: string, known: readonly string[]) =>
  ({ of = '' }: Attributes): string | null => {
    const unknown = of.split(' ').find((name) => !known.includes(name));
    return unknown === undefined ? null : `"${unknown}" is no ${what}; use one of ${known.join(', ')}`;
  };

const noFault = (): null => null;

/** Every component that a lesson may use besides the scenarios, with the check of its attributes. */
const PROSE_COMPONENTS = {
  If: flagFault,
  Rule: ({ of = '' }) => (isFact(of) ? null : `"${of}" is no fact; use one of ${Object.keys(FACTS).join(', ')}`),
  HouseNote: listFault('setting', SETTING_KEYS),
  Usual: listFault('name', NAME_KEYS),
  Cards: cardsFault,
  KritischeCards: noFault,
  Suits: noFault,
  InPattern: listFault('pattern', PATTERNS),
  Patterns: noFault,
  Penalties: noFault,
  HoldFrom: ({ to = '' }) => (/^[3-9]$/.test(to) ? null : 'name the raised value, as in to="3"'),
  SignChart: noFault,
  ThumbRules: ({ of }) => (of === undefined ? null : listFault('rule of thumb', THUMB_LINES)({ of })),
  PlayForTwo: noFault,
  Remember: noFault,
  RankingExplorer: noFault,
  FreshCards: ({ theme = '' }) =>
    isTheme(theme) && isOneQuestion(theme)
      ? null
      : `"${theme}" is no theme for a lesson; use one of ${THEMES.filter(isOneQuestion).join(', ')}`,
} satisfies Record<string, (attributes: Attributes) => string | null>;

export type ProseComponent = keyof typeof PROSE_COMPONENTS;

/** Checks a lesson's components and gives back the scenarios that it uses, in order. */
export function checkComponents(file: string, tree: Root): ScenarioUse[] {
  const uses: ScenarioUse[] = [];
  visitParents(tree, (node, parents) => {
    if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return;
    const [name, attributes] = [node.name ?? '', attributesOf(node)];
    const place = { file, line: node.position?.start.line ?? 1 };
    if (isKindName(name)) {
      if (!attributes.id) throw new ContentError(place, `<${name}> needs the id of a scenario`);
      if (!PATTERNS.every((pattern) => isShownIn(pattern, parents)))
        throw new ContentError(place, `<${name}> counts for every reader, so it cannot stand in <InPattern>`);
      uses.push({ ...place, kind: name, id: attributes.id, when: conditionsAround(parents) });
      return;
    }
    const fault = Object.hasOwn(PROSE_COMPONENTS, name)
      ? PROSE_COMPONENTS[name as ProseComponent](attributes)
      : 'no such component';
    if (fault) throw new ContentError(place, `<${name}>: ${fault}`);
  });
  return uses;
}
