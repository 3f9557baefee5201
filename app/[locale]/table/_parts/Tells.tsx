import { useCallback, type ReactNode } from 'react';
import { CoachProblem } from '@/app/_game/coach/CoachProblem';
import { ReviewLink } from '@/app/_game/coach/ReviewLink';
import { PlayingCard } from '@/app/_game/cards/PlayingCard';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { runJob } from '@/app/_platform/worker/client';
import { useAnswer } from '@/app/_platform/worker/useAnswer';
import { Note } from '@/app/_ui/layout/Page';
import { OPPONENTS, type Opponent } from '@/lib/coach/types';
import { rankingOf, strongestFirst } from '@/lib/engine';
import { percent } from '@/lib/language';
import type { PartieRecord } from '@/lib/play/practice/record';
import type { StyleReading, Tell } from '@/lib/play/review/tells';
import styles from './StyleGuess.module.css';

/** A wrong guess was a fair one if the calls made it at least this probable against the truth. */
const FAIR_GUESS = 0.5;

function TellView({ tell, record }: { tell: Tell; record: PartieRecord }): ReactNode {
  const { t } = useSpeaker();
  const { game, moment, trick, won, schlag, trumpf, call, hands, chance, isOnTurn, likelihood, against } = tell;
  const ranking = rankingOf(record.rules, tell);
  const habitOf = (style: Opponent): string => t('people.habit', { style, tenths: Math.round(10 * likelihood[style]) });
  return (
    <li className={styles.tell} data-tell={call}>
      <ReviewLink record={record} game={game} moment={moment}>
        {t('people.where', { game: game + 1, trick })}
      </ReviewLink>
      <p>
        <strong>{t(`people.did.${call}`, { place: hands[0].place, isOnTurn })}</strong>{' '}
        {t('people.chance', {
          percent: Math.min(95, Math.max(5, 5 * Math.round(chance * 20))),
          both: call === 'hold' || call === 'go',
        })}
      </p>
      <div className={styles.hands}>
        <p>{t('people.announced', { schlag, trumpf, ours: won[0], theirs: won[1] })}</p>
        {hands.map(
          ({ place, cards }) =>
            cards.length > 0 && (
              <figure key={place}>
                <div>
                  {strongestFirst(ranking, cards).map((card) => (
                    <PlayingCard key={card} card={card} bare />
                  ))}
                </div>
                <figcaption>{t('table.place-exact', { place })}</figcaption>
              </figure>
            ),
        )}
      </div>
      <Note>
        {habitOf(record.bot.style)} {habitOf(against)}
      </Note>
    </li>
  );
}

/** The calls that gave the opponents' style away, and how much all of them together could tell. */
export function Tells({ record, guess }: { record: PartieRecord; guess: Opponent }): ReactNode {
  const { t } = useSpeaker();
  const reading = useAnswer<StyleReading>(
    useCallback((signal) => runJob((remote, id) => remote.readStyle(id, record), signal), [record]),
  );
  if (!reading.value) return reading.done ? <CoachProblem {...reading} /> : <Note>{t('people.working')}</Note>;
  const { odds, tells, answers, weakTurns } = reading.value;
  const { style } = record.bot;
  return (
    <>
      <h3>{t('people.tells', { count: tells.length })}</h3>
      <p>
        {t('people.answers', { ...answers, always: answers.held === answers.count })}{' '}
        {weakTurns.count > 0 && t('people.weak-turns', weakTurns)}
      </p>
      {tells.length > 0 && (
        <ul className="plain-list">
          {tells.map((tell) => (
            <TellView key={`${tell.game} ${tell.call}`} tell={tell} record={record} />
          ))}
        </ul>
      )}
      <h3>{t('people.odds')}</h3>
      <dl className={styles.odds}>
        {OPPONENTS.toSorted((a, b) => odds[b] - odds[a]).map((each) => (
          <div key={each} data-true={each === style}>
            <dt>{t(`coach.opponent.${each}`)}</dt>
            <dd>
              <span aria-hidden>
                <span style={{ width: `${percent(odds[each])}%` }} />
              </span>
              {t('coach.percent', { percent: percent(odds[each]) })}
            </dd>
          </div>
        ))}
      </dl>
      <Note>
        {guess !== style && odds[guess] >= FAIR_GUESS * odds[style] && t('people.fair-guess')} {t('people.odds-note')}
      </Note>
    </>
  );
}
