import type { JournalEntry, Logged } from '../../game/game.ts';
import type { Viewer } from '../../game/people.ts';
import type { WastesEvent } from '../events.ts';
import { isWorldEvent } from '../evolve/evolve.ts';
import type { WandererId, WastesState } from '../state.ts';
import { hearsayOf } from './hearsay.ts';
import { eyesOf } from './seeing.ts';

function latestTexts(state: WastesState, logged: readonly Logged<WastesEvent>[]): Map<string, string> {
  const texts = new Map<string, string>();
  for (const { event } of logged) if (event.type === 'post-edited') texts.set(event.post, event.text);
  for (const { id, text } of state.edits) texts.set(id, text);
  return texts;
}

function read(
  state: WastesState,
  eyes: readonly WandererId[] | 'all',
  logged: readonly Logged<WastesEvent>[],
): JournalEntry<WastesEvent>[] {
  const texts = latestTexts(state, logged);
  const sees = (ids: readonly (WandererId | null)[]): boolean => eyes === 'all' || eyes.some((id) => ids.includes(id));
  return logged.flatMap((entry): JournalEntry<WastesEvent>[] => {
    const { event, seq } = entry;
    // The seed is no one's to read, not even the Guide's, who may yet hand the role over and play.
    if (event.type === 'founded' || event.type === 'post-edited' || event.type === 'post-hidden') return [];
    const witnessed = event.audience === 'all' || sees(event.audience === 'gm' ? [] : event.audience);
    if (!witnessed && !event.heard) return [];
    if (event.type === 'pack-changed') {
      const { pack: _secret, ...named } = event;
      return [{ ...entry, event: named }];
    }
    if (event.type === 'posted') {
      const hidden = state.hidden.includes(event.post);
      const text = texts.get(event.post);
      if ((hidden && !sees([event.wanderer])) || (event.draft && seq > state.publishedAt && eyes !== 'all')) return [];
      return [{ ...entry, event: { ...event, ...(text && { text, edited: true }), ...(hidden && { hidden }) } }];
    }
    if (!isWorldEvent(event)) return [entry];
    const undone = state.undone.find(({ from, to }) => from <= seq && seq < to);
    if (eyes !== 'all' && seq >= (undone?.unseenFrom ?? state.draft?.seq ?? Number.POSITIVE_INFINITY)) return [];
    const shown = witnessed ? entry : { ...entry, event: hearsayOf(event) };
    return [undone ? { ...shown, undone: true } : shown];
  });
}

export function journal(
  state: WastesState,
  viewer: Viewer,
  logged: readonly Logged<WastesEvent>[],
): JournalEntry<WastesEvent>[] {
  return read(state, viewer.role === 'gm' ? 'all' : eyesOf(state, viewer), logged);
}
