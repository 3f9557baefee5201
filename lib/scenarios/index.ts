export * from './brief';
export * from './kind';
export { callsOf, positionsOf, scoreText } from './kinds/two-scores';
export * from './pose';
export * from './spec';
export * from './task';
