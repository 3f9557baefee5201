export * from './brief';
export * from './kind';
export { decisionOf, gestureLine, meaningLine, signsPicked, signsShown } from './kinds/signs';
export { callsOf, positionsOf, scoreText } from './kinds/two-scores';
export * from './pose';
export * from './spec';
export * from './state';
export * from './task';
