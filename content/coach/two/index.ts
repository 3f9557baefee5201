export { default as bidding } from './bidding.json';
export { default as endings } from './endings.json';
export { default as estimate } from './estimate.json';
export { default as policy } from './policy.json';
