export * from './kind';
export type { BiddingTask } from './kinds/bidding/bidding';
export type { CardsOnTable } from './kinds/cards/cards-on-table';
export type { DeduceTask } from './kinds/play/deduce';
export { gestureLine, meaningLine } from './kinds/signs/sign-options';
export { positionsOf, scoreText, type TwoScoresTask } from './kinds/bidding/two-scores';
export * from './pose';
export * from './registry';
export * from './state';
