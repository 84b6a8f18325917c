import type { Annals, Wanderer } from '../../model/campaign.ts';
import { entryOf, type Pack } from '../../ruleset/index.ts';

/** What the automatic Guide keeps in mind about one wanderer, to pace what it sends them. */
export interface GuideMemory extends Pick<Annals, 'told' | 'lastDisaster' | 'lastFoe' | 'opportunities'> {
  /** The day on which they came into the game. */
  readonly since: number;
  /** The Stories met in earlier campaigns (W9.4). */
  readonly familiar?: readonly string[] | undefined;
  /** Whether a Story may announce a hardship (W9.5). */
  readonly omens?: boolean;
  /** W9.5: the last day of the hardships that are announced to them. */
  readonly troubledUntil?: number;
  /** Nobody else is in the campaign. */
  readonly alone?: boolean;
  /** They are out on a sortie, and will be home by night. */
  readonly onSortie?: boolean;
  /** W8.8: they have had a Battle today, or are too tired to outlive even a won one, so none is sent before night. */
  readonly spared?: boolean;
  /** W8.8: they had a Battle yesterday, so none comes unprovoked by day. */
  readonly breather?: boolean;
  /** W6.4: a watch is kept where they are, so no thief comes. */
  readonly guarded?: boolean;
  /** The Fates that they have left. */
  readonly fates?: number;
  readonly lastStory: string | null;
  /** The last day with a Story or a Battle. An omen is only news, and does not count. */
  readonly lastEvent: number;
}

export function memoryOf(wanderer: Pick<Wanderer, 'began'>, annals: Annals, pack: Pack): GuideMemory {
  const since = wanderer.began.day;
  // Far enough back for something to happen on the very first day.
  const never = since - 2;
  const told = Object.entries(annals.told).filter(([id]) => entryOf(pack.stories, id)?.trigger !== 'omen');
  return {
    since,
    told: annals.told,
    opportunities: annals.opportunities,
    lastStory: annals.lastStory?.story ?? null,
    lastEvent: Math.max(annals.lastBattle ?? never, never, ...told.map(([, day]) => day)),
    lastDisaster: annals.lastDisaster,
  };
}

/** W9.4: one who has had the lessons has no use for the empty days that make room for them. */
export function isVeteran({ familiar = [] }: GuideMemory, pack: Pack): boolean {
  return familiar.some((id) => entryOf(pack.stories, id)?.trigger === 'tutorial');
}

/** 1 on the day they came. Whoever joins late is eased in as the first wanderers were. */
export function ownDay(memory: GuideMemory, day: number): number {
  return day - memory.since + 1;
}
