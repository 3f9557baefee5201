import { useMemo, useState, type ReactNode } from 'react';
import { random } from '@/app/_platform/browser/surroundings';
import { Scenario } from '@/app/_scenarios/Scenario';
import { Note } from '@/app/_ui/layout/Page';
import { LocalNames, useSpeaker } from '@/app/_platform/language/WordsProvider';
import { CardsOf } from '@/app/_platform/pattern/LivePattern';
import { namesOf } from '@/lib/house/names';
import { clausesOf, replacedIn } from '@/lib/house/clauses';
import type { RuleSet } from '@/lib/house/rule-set';
import type { Theme } from '@/lib/learning/puzzles/puzzle';
import { quickPuzzle } from '@/lib/learning/puzzles/rule-puzzles';
import { themesTaught } from '@/lib/learning/puzzles/taught';
import { poseTask } from '@/lib/scenarios';
import { MarkedList, NumberedClause } from '@/app/_house/sheet/RuleList';
import { OpenInTutor } from './OpenInTutor';
import { nameOf } from '@/app/_house/sheet/sheet-link';
import styles from './SheetPage.module.css';

const ROUND: readonly Theme[] = ['trick', 'legal', 'order', 'written', 'trick', 'who-may-bid'];

/** Rule puzzles, one after another. Unlike the trainer it stores nothing: the visitor only came to a club's site. */
function Puzzles({ set }: { set: RuleSet }): ReactNode {
  const speaker = useSpeaker();
  const [visit] = useState(random);
  const [turn, setTurn] = useState(0);
  const posed = useMemo(() => {
    const [{ rules }, replaced] = [set, replacedIn(set)];
    const themes = ROUND.filter((theme) => themesTaught(rules, replaced).includes(theme));
    const seed = `${visit} ${turn}`;
    const puzzle =
      quickPuzzle({ rules, replaced, theme: themes[turn % themes.length], seed }) ??
      quickPuzzle({ rules, replaced, theme: 'trick', seed });
    return puzzle && { ...puzzle, posing: poseTask(puzzle.task) };
  }, [set, visit, turn]);
  if (!posed) return null;
  return (
    <div data-scenario={posed.id}>
      <Scenario
        key={turn}
        posing={posed.posing}
        caption={speaker.t(`theme.${posed.theme}`)}
        rulesName={nameOf(set, speaker)}
        onLeave={() => setTurn(turn + 1)}
      />
    </div>
  );
}

export function EmbeddedPuzzle({ set }: { set: RuleSet }): ReactNode {
  const { t } = useSpeaker();
  const replacing = clausesOf(set).filter(({ replaces }) => replaces);
  return (
    <div className={styles.puzzle}>
      <h1 className="unseen">{t('sheet.embed.puzzle-title')}</h1>
      <LocalNames names={namesOf(set)}>
        <CardsOf table={set}>
          <Puzzles set={set} />
        </CardsOf>
      </LocalNames>
      {replacing.length > 0 && (
        <div>
          <Note>{t('sheet.embed.clauses')}</Note>
          <MarkedList>
            {replacing.map((clause) => (
              <NumberedClause key={clause.number} clause={clause} />
            ))}
          </MarkedList>
        </div>
      )}
      <OpenInTutor set={set} />
    </div>
  );
}
