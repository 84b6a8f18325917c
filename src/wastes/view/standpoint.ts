import type { Viewer } from '../../game/people.ts';
import type { Recall } from '../../game/recall.ts';
import { awaitsWord, unordered } from '../day/flow.ts';
import { shownTo } from '../engine/drafts.ts';
import type { WandererId, WastesState } from '../model/campaign.ts';
import type { Prompt } from '../model/prompts.ts';
import { orderDayOf } from '../model/roster.ts';
import { withoutHiddenStages } from './hidden-states.ts';
import { eyesOf, withoutOthersSecrets } from './seeing.ts';

/** One viewer's standpoint. `shown` has the world that they may know, and `live` is read only for what is public. */
export interface Standpoint {
  readonly live: WastesState;
  readonly shown: WastesState;
  /** `shown`, with the hidden States still in it. Only what a prompt offers may follow from them. */
  readonly asked: WastesState;
  readonly viewer: Viewer;
  readonly eyes: readonly WandererId[];
  readonly recall: Recall;
}

export function standpointOf(
  live: WastesState,
  viewer: Viewer,
  recall: Recall,
  eyes: readonly WandererId[] = eyesOf(live, viewer),
): Standpoint {
  if (viewer.role === 'gm') return { live, shown: live, asked: live, viewer, eyes, recall };
  const asked = withoutOthersSecrets(shownTo(live, viewer), eyes);
  return { live, shown: withoutHiddenStages(asked), asked, viewer, eyes, recall };
}

/** A prompt that has been answered into a draft is no longer open, although the published world still has it. */
export function openPrompts({ live, shown }: Standpoint): readonly Prompt[] {
  return shown.world.prompts.filter((prompt) => live.world.prompts.some(({ id }) => id === prompt.id));
}

/** Who is yet to order, for the day that orders now count for. */
export function owingOrders({ live, shown, recall }: Standpoint): readonly WandererId[] {
  if (shown.world.ending) return [];
  if (shown === live) return recall.of('owing', null, [live], () => unordered(live));
  return unordered({ ...shown, orders: { [orderDayOf(shown.world)]: live.orders[orderDayOf(live.world)] ?? {} } });
}

export function dayAwaitsWord({ shown, recall }: Standpoint): boolean {
  return recall.of('awaits word', null, [shown], () => awaitsWord(shown));
}
