import type { Bilingual } from '../game/language.ts';

/** `original`: the source says so. `base`: the game it assumes. `ruling`: it is silent or unclear. `ours`: a lost chapter. */
export type RuleOrigin = 'original' | 'base' | 'ruling' | 'ours';

export interface RuleEntry {
  readonly id: string;
  readonly title: Bilingual;
  readonly parts: readonly (Bilingual & { readonly origin: RuleOrigin })[];
  /** The campaign switch that changes this rule. */
  readonly switch?: string;
}

export interface RuleChapter {
  readonly id: string;
  readonly title: Bilingual;
  readonly rules: readonly RuleEntry[];
}
