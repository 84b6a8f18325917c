import type { Viewer } from '../../game/people.ts';
import { Recall } from '../../game/recall.ts';
import type { WandererId, WastesState } from '../model/campaign.ts';
import { claimsOf, holdsHelm } from '../model/roster.ts';
import { dayAwaitsWord, openPrompts, owingOrders, standpointOf } from './standpoint.ts';

export function waitingFor(state: WastesState, viewer: Viewer, recall: Recall = new Recall()): string[] {
  const guide = viewer.role === 'gm';
  const helm = holdsHelm(state, viewer);
  // The Guide acts for anyone, but is waited for only on behalf of those who have no player.
  const eyes = guide
    ? state.roster.filter(({ member }) => member === null || member === viewer.member).map(({ id }) => id)
    : undefined;
  const from = standpointOf(state, viewer, recall, eyes);
  const { world } = from.shown;
  if (world.ending) return [];
  const isOwn = (id: WandererId): boolean => from.eyes.includes(id);
  const canBeReborn = (id: WandererId): boolean => {
    const body = world.wanderers[id];
    return body?.death?.returnsOn === null && body.fate > 0;
  };
  const prompts = openPrompts(from);
  return [
    prompts.some((prompt) => prompt.for.some(isOwn)) && 'answer',
    !world.today && !state.draft && owingOrders(from).some(isOwn) && 'orders',
    from.eyes.some(canBeReborn) && 'rebirth',
    helm && state.roster.some(({ status }) => status === 'applying') && 'admit',
    guide && claimsOf(state).length > 0 && 'claim',
    guide && prompts.some((prompt) => prompt.for.length === 0) && 'ruling',
    helm && dayAwaitsWord(from) && 'resolve',
    guide && state.draft !== null && 'publish',
    guide && state.inventions.length > 0 && 'invention',
  ].filter((code) => code !== false);
}
