/** How a choice at F6.4 and F7.3 is made: for the highest mean, or every token first and then the largest die. */
export const POLICIES = ['best', 'largest'] as const;

export type Policy = (typeof POLICIES)[number];

/** The properties that a distribution must know of. */
export interface Twists {
  /** F8.2 */
  readonly lastDie?: true | undefined;
  /** F8.3: leaves out the cookings with a set of this or more, so the chances add up to less than 1. */
  readonly setsBelow?: number | undefined;
}
