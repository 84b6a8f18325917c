export { commandsAfter, commandsBefore, companyOf, type Enclosures, hasSheet, sceneOf } from './campaign.ts';
export type * from './model/types.ts';
export { ORDERS_REFUSALS, wordChoice, wordEnclosures, wordQuestion } from './orders.words.ts';
export { MAX_POST_BYTES, MAX_THREAD_BYTES, type Poster, readOrders, readPosts, splitThread } from './read.ts';
