import type { Random } from '@/lib/engine';

interface Surroundings {
  /** Behind every deal and every choice of a puzzle. */
  random: Random;
  /** Times the pauses that let a person follow the page. */
  pauses: {
    setTimeout: (then: () => void, ms: number) => number;
    clearTimeout: (timer: number) => void;
  };
  /** Overrides the options of every question for advice. */
  coaching: { quick?: true };
}

declare global {
  /** A browser test sets this before the page runs, to get the same cards each time and no waits. */
  var wattenSurroundings: Partial<Surroundings> | undefined;
}

export const { random, pauses, coaching }: Surroundings = {
  random: Math.random,
  pauses: { setTimeout: (then, ms) => window.setTimeout(then, ms), clearTimeout: (timer) => clearTimeout(timer) },
  coaching: {},
  ...globalThis.wattenSurroundings,
};
