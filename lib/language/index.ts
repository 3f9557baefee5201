export type { MessageKey, Messages, Namespace } from './catalog';
export * from './advice';
export type { Names } from './local-nouns';
export * from './locale';
export * from './nouns';
export * from './reasons';
export * from './speaker';
