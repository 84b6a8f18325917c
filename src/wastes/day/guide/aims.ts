import { meets, type Pack, type Situation } from '../../ruleset/index.ts';

export interface AimProgress {
  readonly aim: string;
  /** Whether each of the aim's steps holds now. */
  readonly steps: readonly boolean[];
  readonly reached: boolean;
}

export function aimProgress(now: Situation, pack: Pack): AimProgress[] {
  return Object.entries(pack.aims).map(([aim, { steps }]) => {
    const held = steps.map((step) => meets(step.when, now, pack.items));
    return { aim, steps: held, reached: held.every(Boolean) };
  });
}

/** W10.1: the pack's fateful deeds that hold now and have not yet earned their Fate. */
export function fatefulDeeds(now: Situation, granted: readonly string[], pack: Pack): string[] {
  return Object.keys(pack.deeds).filter((id) => !granted.includes(id) && meets(pack.deeds[id]?.when, now, pack.items));
}
