export { default as coach } from './coach.json';
export { default as reason } from './reason.json';
export { default as refusal } from './refusal.json';
export { default as task } from './task.json';
