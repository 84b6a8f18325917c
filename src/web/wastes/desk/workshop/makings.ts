import type { Making } from '../../../../wastes/model/commands.ts';
import { type Pack, WEIGHT_UNIT } from '../../../../wastes/ruleset/index.ts';
import { newId } from '../../../kit/new-id.ts';
import { orNothing, withoutZeros } from '../fields/options.ts';
import { BLANK_SCENES, tidyScenes } from '../stories/scenes.ts';

export const KINDS = ['item', 'fuel', 'creature', 'recipe', 'structure', 'story'] as const;

export type Kind = (typeof KINDS)[number];

type Unnamed = Making extends infer Each ? (Each extends Making ? Omit<Each, 'id'> : never) : never;

const BLANKS: Readonly<Record<Kind, Unnamed>> = {
  item: { part: 'items', entry: { name: '', weight: WEIGHT_UNIT / 5 } },
  fuel: { part: 'items', entry: { name: '', weight: WEIGHT_UNIT, fuel: 'dry' } },
  creature: {
    part: 'creatures',
    entry: { name: '', toughness: 3, weapon: 0, traits: [], habitat: [], count: 1, threat: 1, loot: {} },
  },
  recipe: { part: 'recipes', entry: { makes: '', count: 1, from: {}, rare: true } },
  structure: { part: 'structures', entry: { name: '', steps: 2, cost: {} } },
  story: { part: 'stories', entry: { title: '', trigger: 'day', weight: 10, scenes: BLANK_SCENES } },
};

/** The id is never used again, or what the journal says of a removed thing would be said of the next. */
export function blankOf(kind: Kind): Making {
  return { ...BLANKS[kind], id: `own-${newId()}` };
}

export function makingOf(part: Making['part'], id: string, pack: Pack): Making | undefined {
  const entry = pack[part][id];
  return entry && ({ part, id, entry } as Making);
}

/** What is sent; null while something that it needs is not yet chosen. */
export function tidyMaking(making: Making): Making | null {
  if (making.part === 'stories')
    return { ...making, entry: { ...making.entry, scenes: tidyScenes(making.entry.scenes) } };
  if (making.part === 'recipes') return making.entry.makes && orNothing(making.entry.from) ? making : null;
  const changes = making.part === 'items' && { changes: withoutZeros(making.entry.changes) };
  return { ...making, entry: { ...making.entry, ...changes, text: orNothing(making.entry.text) } } as Making;
}
