import { isWorldEvent } from '../engine/evolve/evolve.ts';
import type { WandererId } from '../model/campaign.ts';
import type { EventType, WastesEvent } from '../model/events.ts';
import { readBy } from './journal.ts';

interface Entry {
  readonly seq: number;
  readonly event: WastesEvent;
  readonly undone?: true;
}

/** What befell these wanderers together; with none, what concerns everyone. */
export interface Share {
  readonly wanderers: readonly WandererId[];
  readonly entries: readonly Entry[];
}

export interface ForumShares {
  /** For one post that all read. It tells each wanderer's day, wherever they were. */
  readonly open: readonly Share[];
  /** W1.5: for one wanderer each. */
  readonly secret: readonly Share[];
}

/** Words between a wanderer and the Guide, which a companion standing by would not read either. */
const PERSONAL: readonly EventType[] = ['declared', 'invention-asked', 'invention-judged', 'overruled', 'rolled'];

/** A Private Story and all that follows from it, personal words, and what is said to some at the table. */
function isSecret(event: WastesEvent, privateStories: ReadonlySet<string>): boolean {
  if ('telling' in event && typeof event.telling === 'string' && privateStories.has(event.telling)) return true;
  return event.private === true || PERSONAL.includes(event.type) || !isWorldEvent(event);
}

/** Whose part of the post tells an event. A Story or a Battle is told once, for all who are in it. */
function castOf(event: WastesEvent, scenes: Map<string, readonly WandererId[]>): readonly WandererId[] {
  if (event.type === 'battle-began') {
    const fighters = event.battle.fighters.map(({ id }) => id);
    for (const key of [event.battle.id, ...fighters]) scenes.set(key, fighters);
    return fighters;
  }
  if (event.type === 'scene-shown') scenes.set(event.telling, event.wanderers);
  const scene = 'telling' in event ? event.telling : 'battle' in event ? event.battle : undefined;
  const cast = typeof scene === 'string' ? scenes.get(scene) : undefined;
  if (event.type === 'battle-ended') for (const fighter of cast ?? []) scenes.delete(fighter);
  if (cast) return cast;
  if ('wanderer' in event && event.wanderer) return scenes.get(event.wanderer) ?? [event.wanderer];
  if ('wanderers' in event) return event.wanderers;
  return typeof event.audience === 'string' ? [] : event.audience;
}

/** A day of the Guide's journal, shared out for a forum. Every event is as a player would read it. */
export function forumShares(journal: readonly Entry[]): ForumShares {
  const open = new Map<string, { wanderers: readonly WandererId[]; entries: Entry[] }>();
  const secret: typeof open = new Map();
  const scenes = new Map<string, readonly WandererId[]>();
  // A Story's first scene is shown before anything follows from it, and so bears no mark of its own.
  const privateStories = new Set(
    journal.flatMap(({ event }) => (event.type === 'telling-set' && event.telling.private ? event.telling.id : [])),
  );
  const file = (shares: typeof open, cast: readonly WandererId[], seq: number, event: WastesEvent | null): void => {
    if (!event) return;
    const wanderers = cast.toSorted();
    const share = shares.get(wanderers.join()) ?? { wanderers, entries: [] };
    share.entries.push({ seq, event });
    shares.set(wanderers.join(), share);
  };
  for (const { seq, event, undone } of journal) {
    const { audience } = event;
    if (undone || audience === 'gm') continue;
    if (audience === 'all' || !isSecret(event, privateStories))
      file(open, castOf(event, scenes), seq, readBy([], { ...event, audience: 'all' }));
    else {
      const readers = audience.filter((id) => event.type !== 'posted' || event.wanderer !== id);
      for (const id of readers) file(secret, [id], seq, readBy([id], event));
    }
  }
  return { open: [...open.values()], secret: [...secret.values()] };
}
