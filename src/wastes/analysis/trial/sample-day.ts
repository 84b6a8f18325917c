import { ok, type Result } from '../../../result/result.ts';
import { start } from '../../commands/decide.ts';
import { evolve } from '../../engine/evolve/evolve.ts';
import type { Stages, WastesState } from '../../model/campaign.ts';
import type { WastesCommand } from '../../model/commands.ts';
import type { WastesEvent } from '../../model/events.ts';
import { ORIGIN } from '../../model/grid.ts';
import { kindsOf } from '../../model/house.ts';
import type { OrderSheet } from '../../model/orders.ts';
import type { Options } from '../../model/settings.ts';
import { type ActionId, type Counts, hasProperty, type Pack, rulesetOf, type TerrainId } from '../../ruleset/index.ts';
import { chosenDice, seededFaces } from '../forecast/practice-dice.ts';
import { after, rehearsalContext, rehearse } from '../forecast/rehearsal.ts';

/** The day that a Guide wants to see played by a rule. */
export interface Sample {
  /** What is done in the morning, before Rest and Sleep. A Leg takes the whole day. */
  readonly deed: ActionId | 'leg';
  readonly terrain: TerrainId;
  readonly states: Stages;
  readonly water: boolean;
  readonly nightFire: boolean;
  readonly seed: number;
}

const NIGHT_WOOD = 2;

function oneWith(pack: Pack, property: Parameters<typeof hasProperty>[1] | undefined): Counts {
  const id = Object.entries(pack.items).find(([, item]) => property && hasProperty(item, property))?.[0];
  return id === undefined ? {} : { [id]: 1 };
}

/** The kit, and on top of it whatever the deed and the fire call for. */
function outfitFor(pack: Pack, { deed, nightFire }: Sample): Counts {
  const { needs, spend } = rulesetOf(pack).actions.get(deed) ?? {};
  const [fuel] = kindsOf(pack).dryFirst;
  const fire = nightFire && fuel ? { ...oneWith(pack, 'iron'), [fuel]: NIGHT_WOOD } : {};
  const lots = [pack.kit, needs?.items, oneWith(pack, needs?.property), spend, fire];
  const items: Record<string, number> = {};
  for (const [id, count] of lots.flatMap((lot) => Object.entries(lot ?? {}))) items[id] = (items[id] ?? 0) + count;
  return items;
}

/** The first day of a lone wanderer, `w1`, in a blank land, from the morning to the day's end. */
export function sampleDay(pack: Pack, options: Partial<Options>, sample: Sample): Result<readonly WastesEvent[]> {
  const { deed, terrain, states, water, nightFire, seed } = sample;
  const dice = chosenDice(seededFaces(seed));
  const founded = start(
    {
      land: 'blank',
      pack,
      options,
      tutorial: false,
      resolveWhenReady: false,
      places: [{ at: ORIGIN, terrain, water, barren: false }],
      wanderers: [{ name: 'Wanderer', gender: 'masculine', outfit: { states, items: outfitFor(pack, sample) } }],
    },
    '',
    rehearsalContext(dice),
  );
  if (!founded.ok) return founded;
  const sheet: OrderSheet = {
    ...(deed === 'leg' ? { leg: 'north' } : { actions: [deed, 'rest', 'sleep'] }),
    ...(nightFire && { fire: { night: NIGHT_WOOD } }),
  };
  const commands: WastesCommand[] = [
    { type: 'hand-in', wanderer: 'w1', sheet },
    { type: 'resolve-day', force: true },
  ];
  let state = founded.value.reduce((folded, event) => evolve(folded, event, 0), undefined as unknown as WastesState);
  let events: readonly WastesEvent[] = [];
  for (const command of commands) {
    const decided = rehearse(state, command, dice);
    if (!decided.ok) return decided;
    events = decided.value;
    state = after(state, events);
  }
  return ok(events.filter(({ day }) => day === 1));
}
