import type { Bilingual } from '../game/language.ts';

/**
 * `original`: the source says so. `base`: the game it assumes. `ruling`: it is silent or unclear. `ours`: a lost chapter.
 * `house`: the campaign's own.
 */
export type RuleOrigin = 'original' | 'base' | 'ruling' | 'ours' | 'house';

export interface RulePart extends Bilingual {
  readonly origin: RuleOrigin;
}

export interface RuleEntry {
  readonly id: string;
  readonly title: Bilingual;
  readonly parts: readonly RulePart[];
  /** The campaign switch that changes this rule. */
  readonly switch?: string;
}

export interface RuleChapter {
  readonly id: string;
  readonly title: Bilingual;
  readonly rules: readonly RuleEntry[];
}

type WritePart = (en: string, ru: string) => RulePart;

export const original: WritePart = (en, ru) => ({ origin: 'original', en, ru });
export const base: WritePart = (en, ru) => ({ origin: 'base', en, ru });
export const ruling: WritePart = (en, ru) => ({ origin: 'ruling', en, ru });
export const ours: WritePart = (en, ru) => ({ origin: 'ours', en, ru });

export function rule(id: string, en: string, ru: string, ...parts: RulePart[]): RuleEntry {
  return { id, title: { en, ru }, parts };
}
