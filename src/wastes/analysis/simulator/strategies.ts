export const STRATEGIES = ['careful', 'reckless', 'idle', 'sitter', 'pilgrim'] as const;

export type Strategy = (typeof STRATEGIES)[number];
