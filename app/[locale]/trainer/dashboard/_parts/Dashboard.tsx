'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_ui/controls/Button';
import { Note, Panel, Waiting } from '@/app/_ui/layout/Page';
import { pathOf } from '@/app/_platform/browser/paths';
import { useIsLive, useStored } from '@/app/_platform/storage/useStored';
import { useThemes } from '@/app/_learning/puzzles/useThemes';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Theme } from '@/lib/learning/puzzles/puzzle';
import { SETTINGS } from '@/lib/storage/display-settings';
import { ENOUGH_RESULTS, HABIT_DRILLS, tallyOf, type Tally } from '@/lib/learning/training/strengths';
import { BIDS, SKILLS, TRAINING, isProvisional } from '@/lib/learning/training/training';
import { formatTime } from '@/lib/house/dates';
import styles from './Dashboard.module.css';
import { Improvement } from './Improvement';
import { RatingChart } from './RatingChart';
import { useTracked } from './useTracked';

export type LessonsByTheme = Partial<Record<Theme, string>>;

const VERDICT_ORDER: Tally['verdict'][] = ['weak', 'middling', 'strong', 'unknown'];
const MISSES_SHOWN = 8;

interface RowProps {
  title: string;
  verdict: string;
  tally: Tally;
  drill: Theme;
  lesson?: string;
}

function Row({ title, verdict, tally, drill, lesson }: RowProps): ReactNode {
  const { t, locale } = useSpeaker();
  const link = (to: 'drill' | 'lesson', href: string): ReactNode => (
    <Link href={href} prefetch={false} aria-label={`${t(`dashboard.${to}`)}: ${title}`}>
      {t(`dashboard.${to}`)}
    </Link>
  );
  return (
    <li className={styles.row} data-tally={tally.verdict}>
      <div>
        <strong>{title}</strong>
        <p className={styles.verdict}>{verdict}</p>
        <span className={styles.meter} aria-hidden>
          <span style={{ width: `${(100 * tally.right) / Math.max(1, tally.total)}%` }} />
        </span>
      </div>
      {link('drill', pathOf(locale, 'trainer', drill))}
      {lesson && link('lesson', pathOf(locale, 'lessons', lesson))}
    </li>
  );
}

function Puzzles({ lessons, hasPlayed }: { lessons: LessonsByTheme; hasPlayed: boolean }): ReactNode {
  const { t, locale } = useSpeaker();
  const [training, settings, offered] = [useStored(TRAINING), useStored(SETTINGS), useThemes()];
  if (training.attempts === 0 && training.reviews.length === 0) {
    return (
      <Panel title={t(hasPlayed ? 'improving.no-puzzles' : 'dashboard.empty')}>
        <p>{t('dashboard.empty-text')}</p>
        <ButtonLink look="primary" className="at-start" href={pathOf(locale, 'trainer', 'mixed')}>
          {t('trainer.go-mixed')}
        </ButtonLink>
      </Panel>
    );
  }

  const themes = offered
    .map((theme) => ({ theme, tally: tallyOf(training.themes[theme]) }))
    .sort(
      (a, b) =>
        VERDICT_ORDER.indexOf(a.tally.verdict) - VERDICT_ORDER.indexOf(b.tally.verdict) ||
        b.tally.total - a.tally.total,
    );
  const misses = training.reviews
    .filter(({ link }) => link)
    .slice(-MISSES_SHOWN)
    .reverse();
  return (
    <div className="panels" data-dashboard>
      {settings.ratings &&
        SKILLS.map((skill) => {
          const rating = training.ratings[skill];
          return (
            <Panel key={skill} title={t(`dashboard.skill.${skill}`)}>
              <p className={styles.figure}>
                {Math.round(rating.rating)}
                {isProvisional(rating) && '?'}
              </p>
              <Note>{t('dashboard.rating-note', { count: rating.count, provisional: isProvisional(rating) })}</Note>
              {rating.history.length > 1 && <RatingChart chart={rating} />}
            </Panel>
          );
        })}
      <div className={styles.column}>
        <Panel title={t('dashboard.habits')}>
          <ul className="plain-list">
            {BIDS.map((bid) => {
              const [tally, drill] = [tallyOf(training.bids[bid]), HABIT_DRILLS[bid]];
              const verdict = t('dashboard.habit-verdict', {
                ...tally,
                missed: tally.total - tally.right,
                lacking: ENOUGH_RESULTS - tally.total,
              });
              return (
                <Row
                  key={bid}
                  title={t(`dashboard.habit.${bid}`)}
                  verdict={verdict}
                  tally={tally}
                  drill={drill}
                  lesson={lessons[drill]}
                />
              );
            })}
          </ul>
        </Panel>
        {misses.length > 0 && (
          <Panel title={t('dashboard.misses')}>
            <Note>{t('dashboard.misses-text')}</Note>
            <ul className="plain-list">
              {misses.map(({ theme, idea, link, memory }) => (
                <li key={theme + idea} className={styles.row}>
                  <div>
                    <strong>{t(`theme.${theme}`)}</strong>
                    <p className={styles.verdict}>{t('dashboard.due', { date: formatTime(memory.due, locale) })}</p>
                  </div>
                  <Link href={`${pathOf(locale, 'trainer', 'puzzle')}#${link}`} prefetch={false}>
                    {t('dashboard.replay')}
                  </Link>
                </li>
              ))}
            </ul>
          </Panel>
        )}
      </div>
      <Panel title={t('dashboard.themes')}>
        <Note>{t('dashboard.themes-text', { enough: ENOUGH_RESULTS })}</Note>
        <ul className="plain-list">
          {themes.map(({ theme, tally }) => (
            <Row
              key={theme}
              title={t(`theme.${theme}`)}
              verdict={t('dashboard.theme-verdict', { ...tally, solved: tally.right + tally.hinted })}
              tally={tally}
              drill={theme}
              lesson={lessons[theme]}
            />
          ))}
        </ul>
      </Panel>
    </div>
  );
}

export function Dashboard({ lessons }: { lessons: LessonsByTheme }): ReactNode {
  const [table, isLive] = [useTracked(), useIsLive()];
  if (!isLive) return <Waiting />;
  const hasPlayed = table.tracked.length > 0;
  return (
    <div className={styles.whole}>
      {hasPlayed && <Improvement {...table} />}
      <Puzzles lessons={lessons} hasPlayed={hasPlayed} />
      {!hasPlayed && <Improvement {...table} />}
    </div>
  );
}
