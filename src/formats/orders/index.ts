// A post goes through the folders in this order: `forum` takes the markup and the furniture off, `words` names each word,
// `clauses` and `sentences` find the orders, `layers` weighs the parts of a post, `sheet` adds them up, and `questions`
// offers the ways to settle what is left.
export { commandsAfter, commandsBefore, companyOf, type Enclosures, hasSheet, sceneOf } from './campaign.ts';
export type * from './model/types.ts';
export { ORDERS_REFUSALS, wordChoice, wordEnclosures, wordQuestion } from './orders.words.ts';
export { MAX_POST_BYTES, MAX_THREAD_BYTES, type Poster, readOrders, readPosts, splitThread } from './read.ts';
