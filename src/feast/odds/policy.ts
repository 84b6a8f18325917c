/** How a choice at F6.4 and F7.3 is made: for the highest mean, or every token first and then the largest die. */
export const POLICIES = ['best', 'largest'] as const;

export type Policy = (typeof POLICIES)[number];
