import { QUESTIONS, stakesAt, type Spot } from '@/lib/coach/chart/spot';
import {
  BASE_VALUE,
  SEATS,
  TRICKS_TO_WIN,
  highestScore,
  knowsAnnouncement,
  type Random,
  type Rules,
} from '@/lib/engine';

/** What the chart's page shows: a spot, and the number of an exercise at it or 0 for the chart itself. */
export interface ChartPlace {
  spot: Spot;
  drill: number;
}

const PARTS = ['ask', 'seat', 'tricks', 'value', 'score', 'drill'] as const;
type Part = (typeof PARTS)[number];

const FIRST_SPOT: Spot = { question: 'raise', seat: 0, tricks: [2, 1], value: BASE_VALUE, score: [0, 0] };

export const writeChartAddress = ({ spot: { question, seat, tricks, value, score }, drill }: ChartPlace): string =>
  `ask=${question}&seat=${seat}&tricks=${tricks.join('-')}&value=${value}&score=${score.join('-')}${drill ? `&drill=${drill}` : ''}`;

/** The values at which the spot's question can come up. */
export const valuesAt = (rules: Rules, spot: Spot): number[] => [
  ...new Set(stakesAt(rules, spot).map(({ value }) => value)),
];

/** The same spot at a value that the bidding can reach, if there is one. */
export function reachable(rules: Rules, spot: Spot): Spot {
  const values = valuesAt(rules, spot);
  return { ...spot, value: values.findLast((value) => value <= spot.value) ?? values.at(0) ?? BASE_VALUE };
}

function pairUpTo(most: number, text: string): [number, number] | undefined {
  const [ours, theirs] = /^\d+-\d+$/.test(text) ? text.split('-').map(Number) : [];
  return ours <= most && theirs <= most ? [ours, theirs] : undefined;
}

const numberIn = (text: string): number | undefined => (/^\d{1,6}$/.test(text) ? Number(text) : undefined);

/** A part that is missing takes its default. So does one that is damaged or impossible, and it is named in `misfits`. */
export function readChartAddress(rules: Rules, fragment: string): ChartPlace & { misfits: Part[] } {
  const given = new URLSearchParams(fragment);
  const text = (part: Part): string => given.get(part) ?? '';
  const spot = reachable(rules, {
    question: QUESTIONS.find((question) => question === text('ask')) ?? FIRST_SPOT.question,
    seat: SEATS.find((seat) => String(seat) === text('seat') && knowsAnnouncement(rules, seat)) ?? FIRST_SPOT.seat,
    tricks: pairUpTo(TRICKS_TO_WIN - 1, text('tricks')) ?? FIRST_SPOT.tricks,
    value: numberIn(text('value')) ?? FIRST_SPOT.value,
    score: pairUpTo(highestScore(rules), text('score')) ?? FIRST_SPOT.score,
  });
  const place = { spot, drill: numberIn(text('drill')) ?? 0 };
  const taken = new URLSearchParams(writeChartAddress(place));
  return { ...place, misfits: PARTS.filter((part) => given.has(part) && given.get(part) !== taken.get(part)) };
}

/** An exercise's number is its seed. Each sitting starts at another thousand, so it deals other cards and still counts from 1. */
const SITTING = 1_000;
export const firstExercise = (random: Random): number => Math.floor(random() * SITTING) * SITTING + 1;
export const countInSitting = (drill: number): number => ((drill - 1) % SITTING) + 1;
