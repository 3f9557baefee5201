import type * as z from 'zod/mini';
import { seated, type Rules } from '@/lib/engine';
import type { PresetId } from '@/lib/house/settings/presets';
import { NO_CLUB_SIGNS, type ClubSigns } from '@/lib/house/signs/signals';
import type { Brief, Checked, Kind } from './kind';
import { findCard } from './kinds/cards/find-card';
import { whichCardWins } from './kinds/cards/which-card-wins';
import { rankCards } from './kinds/cards/rank-cards';
import { claimCards } from './kinds/cards/claim-cards';
import { whoGetsNewCards } from './kinds/cards/who-gets-new-cards';
import { playACard } from './kinds/play/play-a-card';
import { whatToAnnounce } from './kinds/play/what-to-announce';
import { stillOut } from './kinds/play/still-out';
import { deduce } from './kinds/play/deduce';
import { bidding } from './kinds/bidding/bidding';
import { mayYouRaise } from './kinds/bidding/may-you-raise';
import { whatDoYouCount } from './kinds/bidding/what-do-you-count';
import { twoScores } from './kinds/bidding/two-scores';
import { readOrGiveSigns } from './kinds/signs/read-or-give-signs';
import { decideBySigns } from './kinds/signs/use-signs';
import { whoseTurn } from './kinds/tafel/whose-turn';
import { whatAPenaltyCosts } from './kinds/tafel/what-a-penalty-costs';
import { whoHasTheEvening } from './kinds/tafel/who-has-the-evening';
import { isGespannt } from './kinds/tafel/is-gespannt';
import { whatIsWritten } from './kinds/tafel/what-is-written';

/** Every kind of task, by the name of its component in a lesson. */
export const KINDS = {
  FindCard: findCard,
  WhichCardWins: whichCardWins,
  RankCards: rankCards,
  ClaimCards: claimCards,
  WhoGetsNewCards: whoGetsNewCards,
  PlayACard: playACard,
  WhatToAnnounce: whatToAnnounce,
  StillOut: stillOut,
  Deduce: deduce,
  ShouldYouRaise: bidding,
  HoldOrGo: bidding,
  MayYouRaise: mayYouRaise,
  TwoScores: twoScores,
  WhatDoYouCount: whatDoYouCount,
  ReadSigns: readOrGiveSigns,
  GiveSigns: readOrGiveSigns,
  UseSigns: decideBySigns,
  WhoseTurn: whoseTurn,
  WhatAPenaltyCosts: whatAPenaltyCosts,
  WhoHasTheEvening: whoHasTheEvening,
  IsGespannt: isGespannt,
  WhatIsWritten: whatIsWritten,
};

export type KindName = keyof typeof KINDS;

/** One question, complete and as plain data. It holds no answer. */
export type Task = z.infer<(typeof KINDS)[KindName]['task']>;
export type TaskOf<Name extends KindName> = Task & { kind: Name };

/** A scenario as its author wrote it: no rules and no answer. */
export type Spec = {
  /** The reason or action that the scenario is there for. It never judges an answer. */
  teaches: string;
  fallback?: PresetId;
  players?: 2;
} & { [Name in KindName]: { kind: Name } & Checked<(typeof KINDS)[Name]['written']> }[KindName];

export const isKindName = (name: string): name is KindName => Object.hasOwn(KINDS, name);

export const kindOf = ({ kind }: Task | Spec): Kind<Task, z.core.$ZodShape> => KINDS[kind];

export const taskOf = (spec: Spec, rules: Rules, club: ClubSigns = NO_CLUB_SIGNS): Task =>
  kindOf(spec).pose(spec, seated(rules, spec.players), club);

/** Throws the engine's refusal if the task is impossible. */
export const briefOf = (task: Task): Brief => kindOf(task).brief(task);

export const rulesOfTask = (task: Task): Rules => ('position' in task ? task.position.rules : task.rules);
