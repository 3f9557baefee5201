export * from './brief';
export * from './kind';
export * from './pose';
export * from './spec';
export * from './task';
