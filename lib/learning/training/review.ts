import { Rating as Recall, createEmptyCard, fsrs } from 'ts-fsrs';
import { areaOf } from '@/lib/learning/puzzles/puzzle';
import type { Attempt } from './attempt';
import type { Review } from './training';

const scheduler = fsrs({ enable_fuzz: false });

/** An idea remembered for this long is learnt, and leaves the queue. */
const LEARNT_AFTER_DAYS = 90;

// A review of a coach's theme must not give away which bid or card is right, so there the theme is the idea.
const ideaOf = ({ theme, idea }: Attempt): string => (areaOf(theme) === 'rules' ? idea : '');

function recalled(memory: Review['memory'] | undefined, { at, right, hinted }: Attempt): Review['memory'] {
  const card = memory ? { ...memory, elapsed_days: 0 } : createEmptyCard(at);
  // A clock that was set back must not make time run backwards for the scheduler.
  const now = Math.max(at, memory?.last_review ?? 0);
  const next = scheduler.next(card, now, !right ? Recall.Again : hinted ? Recall.Hard : Recall.Good).card;
  const { stability, difficulty, scheduled_days, learning_steps, reps, lapses, state } = next;
  return {
    due: next.due.getTime(),
    last_review: now,
    stability,
    difficulty,
    scheduled_days,
    learning_steps,
    reps,
    lapses,
    state,
  };
}

/** A miss joins the queue. A right answer moves its idea on only once that is due, and never on the old cards. */
export function reviewed(reviews: readonly Review[], attempt: Attempt): Review[] {
  const { theme, right, setting, at, link } = attempt;
  const idea = ideaOf(attempt);
  const known = reviews.find((review) => review.theme === theme && review.idea === idea);
  if (right && (!known || known.memory.due > at || setting === 'replay')) return [...reviews];
  const memory = recalled(known?.memory, attempt);
  const others = reviews.filter((review) => review !== known);
  return memory.scheduled_days >= LEARNT_AFTER_DAYS
    ? others
    : [...others, { theme, idea, link: link ?? known?.link, memory }];
}
