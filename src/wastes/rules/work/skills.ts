import type { Settler, WastesState } from '../../model/campaign.ts';
import { packOf } from '../../model/house.ts';
import { isOn } from '../../model/settings.ts';
import { entryOf, meets, type Work } from '../../ruleset/index.ts';
import { settlerAtWork, situationAtWork, type Worker } from './worker.ts';

const SKILL = 1;
export const CONTENTED_SKILL = 2;

export interface Character {
  readonly skill: { readonly work: Work; readonly bonus: number } | null;
  /** Their wish holds. */
  readonly content: boolean;
}

/** W6.6. A wish is weighed where the settler lives, wherever their master has gone. */
export function characterOf(state: WastesState, settler: Settler): Character | undefined {
  if (!settler.entry || !isOn(state, 'skills')) return undefined;
  const { settlers, items } = packOf(state);
  const { skill, wish } = entryOf(settlers, settler.entry) ?? {};
  const content = !!wish && meets(wish.when, situationAtWork(state, settlerAtWork(state, settler)), items);
  return { skill: skill ? { work: skill, bonus: content ? CONTENTED_SKILL : SKILL } : null, content };
}

/** What the worker's own skill adds to a roll. Only settlers have one. */
export function skillAt(state: WastesState, { actor }: Worker, work: Work): number {
  const settler = state.world.settlers.find(({ id }) => id === actor);
  const skill = settler && characterOf(state, settler)?.skill;
  return skill?.work === work ? skill.bonus : 0;
}
