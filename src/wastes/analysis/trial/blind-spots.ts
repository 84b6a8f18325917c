import { isRemedy, type Pack, rulesetOf } from '../../ruleset/index.ts';

/** What a simulation says nothing of, by id. The bots plan by the five roles and the built-in Actions alone. */
export interface BlindSpots {
  /** They suffer these, and do nothing about them. */
  readonly states: readonly string[];
  readonly actions: readonly string[];
  readonly remedies: readonly string[];
  /** These lie only where a Guide paints them. */
  readonly terrains: readonly string[];
}

export function blindSpotsOf(pack: Pack): BlindSpots {
  const { states, actions, terrains, roles } = rulesetOf(pack);
  const idsOf = (entries: readonly { readonly id: string }[]): string[] => entries.map(({ id }) => id);
  return {
    states: idsOf(states.all).filter((id) => pack.states?.[id] && !Object.values(roles).includes(id)),
    actions: idsOf(actions.all.filter(({ builtIn }) => !builtIn)),
    remedies: Object.keys(pack.items).filter((id) => isRemedy(pack.items[id])),
    terrains: idsOf(terrains.all.filter(({ id, share }) => share === 0 && id !== 'road')),
  };
}
