/** What the automatic Guide keeps in mind about one wanderer, to pace what it sends them. Plain JSON. */
export interface GuideMemory {
  /** The day on which they came into the game. */
  readonly since: number;
  /** The day on which each Story last began. */
  readonly told: Readonly<Record<string, number>>;
  readonly lastStory: string | null;
  /** The last day with a Story or a Battle. */
  readonly lastEvent: number;
  /** The last day with a grave Wound or a Death Die. */
  readonly lastDisaster: number | null;
}

export interface Happening {
  readonly day: number;
  readonly story?: string;
  readonly battle?: boolean;
  /** A Death Die, or a Wound that left Wounds at 3 or more. */
  readonly disaster?: boolean;
}

export function freshMemory(day: number): GuideMemory {
  return { since: day, told: {}, lastStory: null, lastEvent: day - 1, lastDisaster: null };
}

export function remember(memory: GuideMemory, { day, story, battle, disaster }: Happening): GuideMemory {
  return {
    ...memory,
    ...(story !== undefined && { told: { ...memory.told, [story]: day }, lastStory: story }),
    ...((story !== undefined || battle) && { lastEvent: day }),
    ...(disaster && { lastDisaster: day }),
  };
}

/** 1 on the day they came. Whoever joins late is eased in as the first wanderers were. */
export function ownDay(memory: GuideMemory, day: number): number {
  return day - memory.since + 1;
}
