import { ok, type Result, refuse } from '../../result/result.ts';
import { LIMITS } from '../../wastes/ruleset/schema/limits.ts';
import type { DecodeCode } from '../decode.ts';
import { plainText } from '../plain-text.ts';
import { type Post, postsOf } from './forum/posts.ts';
import { amending, foreignPassage, givesWholeDay, type Said, saidIn } from './layers/layers.ts';
import type { Answers, Named, Reading, Scene } from './model/types.ts';
import { readingOf } from './questions/reading.ts';

export type OrdersCode = DecodeCode | 'post-too-long' | 'thread-too-long';

/** Room for the longest post in any encoding, with its letters decomposed. */
export const MAX_POST_BYTES: number = 64 * 1024;
/** In characters. */
const LONGEST_THREAD = 200_000;
export const MAX_THREAD_BYTES: number = 1024 * 1024;

/** All that one person wrote in a thread. */
export interface Poster {
  /** As the forum printed it; blank for words that stand under no name. */
  readonly name: string;
  /** The wanderer who goes by that name. */
  readonly author: string | undefined;
  readonly posts: readonly string[];
}

function within(source: string, limit: number, code: OrdersCode): Result<string, OrdersCode> {
  const decoded = plainText(source, limit * 4);
  const isLong = decoded.ok ? decoded.value.length > limit : decoded.refusal.code === 'file-too-large';
  return isLong ? refuse(code, undefined, { limit }) : decoded;
}

function postersOf(posts: readonly Post[]): Poster[] {
  const posters = new Map<string, Poster>();
  for (const { name, author, text } of posts) {
    const key = author === undefined ? `name ${name}` : `id ${author}`;
    const before = posters.get(key) ?? { name, author, posts: [] };
    posters.set(key, { ...before, posts: [...before.posts, text] });
  }
  return [...posters.values()];
}

/** Each later post amends those before it, and one that gives a whole day takes their place. */
function lastWordOf(posts: readonly string[], others: readonly string[], scene: Scene, answers: Answers): Reading {
  const said: Said[] = [];
  for (const post of posts.toReversed()) {
    said.unshift(saidIn(post, scene));
    if (givesWholeDay(said[0]?.layers ?? [])) break;
  }
  const layers = [
    ...said.flatMap((post, at) => (at === 0 ? post.layers : post.layers.map(amending))),
    others.map((name) => foreignPassage(name, 'several-authors')),
  ];
  const asides = said.flatMap((post) => post.asides);
  return readingOf({ layers, asides, saysToday: said.some(({ saysToday }) => saysToday) }, scene, answers);
}

/** Reads one wanderer's orders from a post. Whatever could mean two things comes back as a question. */
export function readOrders(post: string, scene: Scene, answers: Answers = {}): Result<Reading, OrdersCode> {
  const text = within(post, LIMITS.post, 'post-too-long');
  if (!text.ok) return text;
  const posts = postsOf(text.value, scene.wanderers ?? [], false);
  const named = postersOf(posts).filter(({ name }) => name !== '');
  const isAlone = named.length === 1 && posts[0]?.name !== '';
  const isOwn = ({ name, author }: Pick<Post, 'name' | 'author'>): boolean =>
    author === undefined ? name === '' || isAlone : author === scene.author;
  const own = posts.filter(isOwn).map((each) => each.text);
  const others = named.filter((poster) => !isOwn(poster)).map(({ name }) => name);
  return ok(lastWordOf(own, others, scene, answers));
}

/** Splits a thread by the wanderers' names and aliases, in the order of each poster's first post. */
export function splitThread(thread: string, wanderers: readonly Named[]): Result<Poster[], OrdersCode> {
  const text = within(thread, LONGEST_THREAD, 'thread-too-long');
  return text.ok ? ok(postersOf(postsOf(text.value, wanderers, true))) : text;
}

/** Reads the last word of one poster of a thread. */
export function readPosts(posts: readonly string[], scene: Scene, answers: Answers = {}): Result<Reading, OrdersCode> {
  if (posts.some(({ length }) => length > LIMITS.post))
    return refuse('post-too-long', undefined, { limit: LIMITS.post });
  return ok(lastWordOf(posts, [], scene, answers));
}
