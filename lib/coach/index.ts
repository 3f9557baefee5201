export { advise, analyse } from './advise';
export { isAccepted } from './grade';
export { holdThresholds, type HoldQuestion } from './hold-thresholds';
export { odds } from './odds';
export { partieChance } from './partie-chance';
export { sampleGames, type SampleOptions } from './sample-games';
export { solve } from './solve';
export { BLUFFS_UNDER, STYLES, type Style } from './styles';
export * from './types';
