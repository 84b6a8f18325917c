export const STRATEGIES = ['careful', 'reckless', 'idle', 'sitter', 'pilgrim', 'heedless', 'seeker', 'rote'] as const;

export type Strategy = (typeof STRATEGIES)[number];
