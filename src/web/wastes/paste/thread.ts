import {
  type Answers,
  companyOf,
  type Poster,
  type Reading,
  readPosts,
  sceneOf,
  splitThread,
} from '../../../formats/orders/index.ts';
import type { Result } from '../../../result/result.ts';
import type { Pack } from '../../../wastes/ruleset/index.ts';
import type { WandererView, WastesView } from '../../../wastes/view/types.ts';

/** What the Guide has said of a pasted thread. It is kept with the draft. */
export interface Sorting {
  /** Whose posts those are that stand under a name which nobody has. */
  readonly whose: readonly (readonly [name: string, wanderer: string])[];
  /** The rest is by wanderer. */
  readonly answers: Readonly<Record<string, Answers>>;
  readonly included: Readonly<Record<string, boolean>>;
  readonly silent: readonly string[];
  /** The posts whose orders have gone in from here. They must not count again if the day turns meanwhile. */
  readonly handed: readonly string[];
}

export const UNSORTED: Sorting = { whose: [], answers: {}, included: {}, silent: [], handed: [] };

export interface Entry {
  readonly me: WandererView;
  readonly posts: readonly string[];
  readonly read: Result<Reading>;
}

export interface Thread {
  readonly strangers: readonly Poster[];
  readonly entries: readonly Entry[];
}

export function livingIn(view: WastesView): WandererView[] {
  return view.wanderers.filter(({ person, body }) => person.status === 'admitted' && !body.death);
}

export function readThread(text: string, { whose, answers }: Sorting, view: WastesView, pack: Pack): Result<Thread> {
  const company = companyOf(view);
  const living = livingIn(view);
  const plain = splitThread(text, company);
  if (!plain.ok) return plain;
  const namesOf = (id: string): string[] => whose.flatMap(([name, wanderer]) => (wanderer === id ? name : []));
  const sorted = splitThread(
    text,
    company.map((each) => ({ ...each, aliases: [...(each.aliases ?? []), ...namesOf(each.id)] })),
  );
  if (!sorted.ok) return sorted;
  // With several wanderers nobody is chosen at first: a post handed in for the wrong one is a misread too.
  const isLone = living.length === 1 && plain.value.length === 1 && plain.value[0]?.name === '';
  const nameless = isLone ? living[0]?.person.id : whose.find(([name]) => name === '')?.[1];
  const authorOf = ({ name, author }: Poster): string | undefined => author ?? (name === '' ? nameless : undefined);
  const entries = [...new Set(sorted.value.map(authorOf))].flatMap((id) => {
    const me = living.find(({ person }) => person.id === id);
    const posts = sorted.value.filter((poster) => authorOf(poster) === id).flatMap((poster) => poster.posts);
    return me ? { me, posts, read: readPosts(posts, sceneOf(view, pack, me.person.id), answers[me.person.id]) } : [];
  });
  const strangers = isLone ? [] : plain.value.filter(({ author }) => author === undefined);
  return { ok: true, value: { strangers, entries } };
}
