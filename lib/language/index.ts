export type { MessageKey, Messages, Namespace } from './catalog';
export * from './advice';
export { paragraph } from './card-talk';
export * from './grammar';
export * from './locale';
export type { Names } from './name-keys';
export * from './reasons';
export * from './speaker';
export * from './tokens';
