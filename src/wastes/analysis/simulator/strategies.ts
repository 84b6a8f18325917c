export const STRATEGIES = ['careful', 'reckless', 'idle', 'sitter', 'pilgrim', 'heedless', 'seeker'] as const;

export type Strategy = (typeof STRATEGIES)[number];
