import type { WastesCommand } from '../../../model/commands.ts';
import { DIRECTIONS, keyOf, type PlaceKey, stepFrom } from '../../../model/grid.ts';
import { type OrderSheet, readAction, type WrittenAction } from '../../../model/orders.ts';
import type { Pack, Structure } from '../../../ruleset/index.ts';
import { belongingsOf } from './belongings.ts';
import type { Bot, Look, MakeBot } from './bot.ts';
import { stagesOf } from './bot.ts';
import { carefulAnswer, convalescence, easyEffort, fearOf } from './caution.ts';
import { type Chore, crafts, fillDay, type Outlook, type Wants, wantsOf, workAt, workHere } from './chores.ts';
import { meal, nightFire } from './habits.ts';

const BUILD_WORTH = 1.5;
const SCOUT_WORTH = 1.2;
const SEED_WORTH = 5;
const URGENT = 9;

function feeds({ yields = {} }: Structure, pack: Pack): boolean {
  return Object.keys(yields).some((item) => pack.items[item]?.food);
}

/** One step's materials for each structure that is not yet built. */
function materialsFor({ here, pack }: Look): Map<string, number> {
  const materials = new Map<string, number>();
  for (const [id, { cost }] of Object.entries(pack.structures)) {
    if (here.site.structures.includes(id)) continue;
    for (const [item, count] of Object.entries(cost))
      materials.set(item, Math.max(count + 1, materials.get(item) ?? 0));
  }
  return materials;
}

/** It does not eat what an unbuilt structure that yields food is made of. */
function sparingSeed({ here, pack }: Look, wants: Wants): Wants {
  const seed = Object.entries(pack.structures)
    .filter(([id, structure]) => feeds(structure, pack) && !structure.needs && !here.site.structures.includes(id))
    .flatMap(([, { cost }]) => Object.keys(cost).filter((item) => !pack.items[item]?.water));
  return (item) => (seed.includes(item) ? Math.max(SEED_WORTH, wants(item)) : wants(item));
}

/** What is begun comes first, then what feeds. It never builds with the wood for tonight's fire. */
function building({ look: { me, here, pack }, has }: Outlook): Chore[] {
  return me.options.structures.flatMap(({ id, bar }) => {
    const structure = bar ? undefined : pack.structures[id];
    if (!structure) return [];
    const burnt = Object.entries(structure.cost).reduce(
      (sum, [item, count]) => sum + (pack.items[item]?.fuel ? count : 0),
      0,
    );
    if (burnt > 0 && has.dryFuel - burnt < 1) return [];
    const worth =
      BUILD_WORTH + (here.site.works[id] ? 0.5 : 0) + (feeds(structure, pack) ? 2 : 0) + (structure.warm ? 0.3 : 0);
    return { actions: [{ build: id }], effort: 2, worth };
  });
}

/** Treating a Wound, and lighting a fire that takes an Action. */
export function upkeep({ look: { me, here, pack }, has }: Outlook): Chore[] {
  const chores: Chore[] = [];
  if (stagesOf(me, pack).wounds > 0)
    chores.push({ actions: ['treat'], effort: 1, worth: has.unitsWith('bandage') > 0 ? URGENT : 1 });
  const { fuel, chance } = me.options.fire;
  if (chance !== null && fuel > 0 && here.fire.length < 3)
    chores.push({ actions: [{ kindle: 2 }], effort: 1, worth: 2 });
  return chores;
}

/** A player cannot see a neighbour's wear, so the bot leaves each one fallow for a few days. */
function sorties(outlook: Outlook, lastWorked: ReadonlyMap<PlaceKey, number>): Chore[] {
  const { me, here, view } = outlook.look;
  if (!here.site.shelter) return [];
  if (!me.body.scouted.includes(keyOf(here.at))) return [{ actions: ['scout'], effort: 1, worth: SCOUT_WORTH }];
  if (view.settings.options.sortie !== 'round-trip') return [];
  return DIRECTIONS.flatMap((sortie) => {
    const key = keyOf(stepFrom(here.at, sortie));
    const place = me.nearby[key];
    if (!place || (place.terrain !== 'plain' && place.terrain !== 'road')) return [];
    const wear = view.day - (lastWorked.get(key) ?? -99) < 3 ? 1 : 0;
    const curiosity = place.landmark && !place.visited ? 2 : 0;
    return workAt(place, () => wear, outlook).map((work) => ({
      actions: [{ sortie }, ...work.actions],
      effort: work.effort + 1,
      worth: work.worth + curiosity,
    }));
  });
}

function settlerOrders(outlook: Outlook): Pick<OrderSheet, 'settlers'> {
  const { settlerActions } = outlook.look.me.options;
  const work = workHere(outlook)
    .sort((one, other) => other.worth - one.worth)
    .flatMap(({ actions }) => actions);
  if (settlerActions === 0 || work.length === 0) return {};
  return {
    settlers: Array.from({ length: settlerActions }, (_, index) => ({ action: work[index % work.length] ?? 'gather' })),
  };
}

function homesteader(makesSorties: boolean): MakeBot {
  return (pick): Bot => {
    const lastWorked = new Map<PlaceKey, number>();
    return {
      errand({ me, here, pack }): WastesCommand | null {
        const wanderer = me.person.id;
        if (!me.body.home && !me.options.settle) return { type: 'settle', wanderer };
        // Settlers and structures draw on the store alone.
        if (!here.site.shelter || (me.settlers.length === 0 && here.site.structures.length === 0)) return null;
        const items: Record<string, number> = {};
        for (const { item, count } of me.body.items) {
          const { food, water, fuel } = pack.items[item] ?? {};
          if (food?.order || water || fuel === 'damp') items[item] = (items[item] ?? 0) + count;
        }
        return Object.keys(items).length > 0
          ? { type: 'move-items', wanderer, from: 'pack', to: 'store', items }
          : null;
      },
      sheet(look): OrderSheet {
        const { me, here, view } = look;
        const has = belongingsOf(look);
        const mouths = 1 + me.settlers.length;
        const reserves = { food: 7 * mouths, water: here.water ? 0 : 5 * mouths, fuel: 5, remedies: 2, walks: false };
        const wants = sparingSeed(look, wantsOf(look, has, reserves, materialsFor(look)));
        const outlook = { look, has, wants, fear: fearOf(look) };
        const actions: WrittenAction[] =
          convalescence(look, has) ??
          fillDay(
            [
              ...upkeep(outlook),
              ...workHere(outlook),
              ...crafts(outlook),
              ...building(outlook),
              ...(makesSorties ? sorties(outlook, lastWorked) : []),
            ],
            easyEffort(look),
          );
        const sortie = actions[0] && readAction(actions[0]).direction;
        if (sortie) lastWorked.set(keyOf(stepFrom(here.at, sortie)), view.day);
        return {
          actions: [...actions, 'sleep'],
          ...nightFire(look, false),
          ...meal(look, has),
          ...settlerOrders(outlook),
        };
      },
      answer: (prompt, look) => carefulAnswer(prompt, look, pick),
    };
  };
}

/** Makes a home at the start, keeps a week's food and a fire each night, builds, and works the Places around. */
export const careful: MakeBot = homesteader(true);

/** As careful, but never takes a step from the spring. */
export const sitter: MakeBot = homesteader(false);
