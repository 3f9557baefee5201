import { Children, isValidElement, type ElementType, type ReactNode } from 'react';
import { SuitSign } from '@/app/_game/cards/SuitSign';
import { Term } from '@/app/_learning/glossary/Term';
import { Words, getSpeaker } from '@/app/_platform/language/server';
import { pathOf } from '@/app/_platform/browser/paths';
import { ButtonLink, ButtonRow } from '@/app/_ui/controls/Button';
import { Usual, Word } from '@/app/_platform/language/Word';
import { SUITS, parseCards } from '@/lib/engine';
import { conditionOf, type Condition } from '@/lib/house/settings/flags';
import type { ProseComponent } from '@/lib/authoring/check-mdx';
import type { Course } from '@/lib/authoring/course';
import type { LessonOutline } from '@/lib/learning/lessons/outline';
import { KINDS } from '@/lib/scenarios';
import { LessonScenario, Penalties, SignChart } from './deferred-pieces';
import { FreshCards } from './FreshCards';
import { HoldFrom } from './HoldFrom';
import { HouseNote } from './HouseNote';
import { Patterns } from './Patterns';
import { OwnThumbRules } from './OwnThumbRules';
import styles from '../Prose.module.css';
import { RankingExplorer } from './RankingExplorer';
import { KritischeCards, Rule, ShownCards } from './RulePieces';

interface IfProps {
  children: ReactNode;
  not?: string;
  states?: string;
}

/** The attributes by which CSS hides a branch. */
const marksOf = ({ all, none, states = [] }: Condition): Record<string, string> => ({
  'data-if': all.join(' '),
  'data-not': none.join(' '),
  'data-states': states.join(' '),
});

function If({ children, ...flags }: IfProps): ReactNode {
  return (
    <span className={styles.branch} {...marksOf(conditionOf(flags))}>
      {children}
    </span>
  );
}

/** An item that is one `<If>` takes its bullet with it. */
function Item({ children }: { children: ReactNode }): ReactNode {
  const [first, ...rest] = Children.toArray(children).filter((child) => child !== '\n');
  if (rest.length > 0 || !isValidElement<IfProps>(first) || first.type !== If) return <li>{children}</li>;
  const { children: text, ...flags } = first.props;
  return <li {...marksOf(conditionOf(flags))}>{text}</li>;
}

const InPattern = ({ of, children }: { of: string; children: ReactNode }): ReactNode => (
  <span className={styles.branch} data-only={of}>
    {children}
  </span>
);

function Suits(): ReactNode {
  return (
    <ul className={styles.suits}>
      {SUITS.map((suit) => (
        <li key={suit}>
          <SuitSign suit={suit} size={52} />
          <Word of={`[${suit}]`} />
        </li>
      ))}
    </ul>
  );
}

async function Remember({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { t } = await getSpeaker();
  return (
    <div className={styles.remember}>
      <h2>{t('lesson.remember')}</h2>
      {children}
    </div>
  );
}

async function PlayForTwo(): Promise<ReactNode> {
  const { t, locale } = await getSpeaker();
  return (
    <ButtonRow className={styles.invitation}>
      <ButtonLink href={`${pathOf(locale, 'table')}#two`} prefetch={false}>
        {t('lesson.two.table')}
      </ButtonLink>
      <ButtonLink href={pathOf(locale, 'trainer', 'two')} prefetch={false}>
        {t('lesson.two.puzzles')}
      </ButtonLink>
    </ButtonRow>
  );
}

const PROSE: Record<ProseComponent, ElementType> = {
  If,
  Rule,
  HouseNote,
  Usual,
  Cards: ({ of }: { of: string }) => <ShownCards cards={parseCards(of)} />,
  KritischeCards,
  Suits,
  InPattern,
  Patterns,
  HoldFrom,
  ThumbRules: ({ of }: { of?: string }) => (
    <Words of={['thumb']}>
      <OwnThumbRules of={of} />
    </Words>
  ),
  Penalties: () => (
    <Words of={['sheet']}>
      <Penalties />
    </Words>
  ),
  SignChart,
  PlayForTwo,
  Remember,
  RankingExplorer,
  FreshCards,
};

/** Everything that a lesson's MDX may use. */
export function componentsFor({ specs }: Course, lesson: LessonOutline): Record<string, ElementType> {
  const scenario = ({ id }: { id: string }): ReactNode => <LessonScenario id={id} spec={specs[id]} lesson={lesson} />;
  return { ...PROSE, Word, Term, li: Item, ...Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, scenario])) };
}
