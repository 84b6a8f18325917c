import { saved } from '../kit/saved.ts';

/** The Stories met on this device, in any campaign (W9.4). */
const met = saved<string[]>('wastes:familiar');

export function familiarStories(): string[] {
  return met.get() ?? [];
}

export function rememberStory(story: string, most: number): void {
  const before = familiarStories();
  if (!before.includes(story)) met.set([...before, story].slice(-most));
}
