export type * from './model/types.ts';
export { ORDERS_REFUSALS, wordQuestion } from './orders.words.ts';
export { MAX_POST_BYTES, readOrders, sceneOf } from './read.ts';
