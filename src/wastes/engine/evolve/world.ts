import type { Holder, Stock, World } from '../../model/campaign.ts';
import { type EventOf, isSlot, type WorldFacts } from '../../model/events.ts';
import { withLots } from '../../model/inventory.ts';
import { remainsOf } from '../../model/sites.ts';
import { recordWith, worldWith } from './copies.ts';
import { ENCOUNTER_FOLDS } from './encounters.ts';
import {
  type Folds,
  unchanged,
  upserted,
  withAnnals,
  withBody,
  withMilestone,
  withNewTurn,
  withoutId,
  withSite,
  withTurn,
} from './parts.ts';
import { WANDERER_FOLDS } from './wanderers.ts';

function restock(world: World, holder: Holder | null, lots: Stock, sign: 1 | -1): World {
  if (!holder) return world;
  if (holder.kind === 'pack') {
    return withBody(world, holder.wanderer, ({ items }) => ({ items: withLots(items, lots, sign) }));
  }
  return withSite(world, holder.at, (site) => ({ [holder.kind]: withLots(site[holder.kind], lots, sign) }));
}

function moveItems(world: World, { from, to, lots, cause, day }: EventOf<'items-moved'>): World {
  const next = restock(restock(world, from, lots, -1), to, lots, 1);
  if (cause !== 'death' || from?.kind !== 'pack' || to?.kind !== 'ground') return next;
  return withAnnals(next, from.wanderer, ({ remains = [] }) => ({ remains: [...remains, { day, at: to.at, lots }] }));
}

/** Before anyone sets out, they forget the things that they have picked up or found gone. */
function beginDay(world: World, { order }: EventOf<'day-began'>): World {
  return order.reduce(
    (next, id) => (next.annals[id]?.remains?.length ? withAnnals(next, id, { remains: remainsOf(next, id) }) : next),
    worldWith(world, { today: { step: 0, order, turns: {} } }),
  );
}

function build(world: World, { at, structure, steps, of, wanderer, day }: EventOf<'built'>): World {
  const next = withSite(world, at, (site) => {
    const others = site.structures.filter((id) => id !== structure);
    return {
      works: recordWith(site.works, structure, steps),
      structures: steps >= of ? [...others, structure] : others,
    };
  });
  return steps >= of && wanderer ? withMilestone(next, { kind: 'built', day, wanderer, structure }) : next;
}

function burn(world: World, { at, phase, fire, by, slot }: EventOf<'fire-burned'>): World {
  let next = withSite(world, at, { fire });
  if (isSlot(slot))
    for (const id of by)
      next = withTurn(next, id, ({ byFire, blaze }) => ({
        byFire: [...byFire, slot],
        blaze: blaze || phase === 'blazing',
      }));
  return next;
}

export const WORLD_FOLDS: Folds<keyof WorldFacts> = {
  ...WANDERER_FOLDS,
  ...ENCOUNTER_FOLDS,
  'day-opened': (world, { day, coldNight }) => worldWith(world, { day, hour: 'dawn', coldNight, counters: {} }),
  'day-began': beginDay,
  'turn-began': (world, { wanderer, sheet }) =>
    withNewTurn(world, wanderer, { sheet, did: {}, journey: null, byFire: [] }),
  'step-reached': (world, { step, slot }) =>
    worldWith(world, {
      hour: slot,
      today: world.today && { step, order: world.today.order, turns: world.today.turns },
    }),
  'day-ended': (world) => worldWith(world, { today: null }),
  'night-changed': (world, { cold }) => worldWith(world, { coldNight: cold }),
  'moved-in': unchanged,
  'order-failed': unchanged,
  worked: unchanged,
  declared: unchanged,
  performed: unchanged,
  'influence-rolled': unchanged,
  'stage-reached': unchanged,
  worn: (world, { at, work, uses, since }) =>
    withSite(world, at, ({ wear }) => ({ wear: recordWith(wear, work, { uses, since }) })),
  built: build,
  treated: unchanged,
  'items-moved': moveItems,
  'theft-foiled': unchanged,
  kindled: unchanged,
  'fire-changed': (world, { at, fire }) => withSite(world, at, { fire }),
  'fire-burned': burn,
  'shelter-founded': (world, { at, name, wanderer, day }) => {
    const next = withSite(world, at, { shelter: { name } });
    return wanderer ? withMilestone(next, { kind: 'shelter', day, wanderer }) : next;
  },
  course: unchanged,
  'hard-camp': unchanged,
  'settler-came': (world, { settler, day }) =>
    withMilestone(worldWith(world, { settlers: [...world.settlers, settler] }), {
      kind: 'settler',
      day,
      wanderer: settler.master,
      text: settler.name,
    }),
  'settler-acted': unchanged,
  'settler-changed': (world, { settler, mood }) =>
    worldWith(world, {
      settlers: mood === 'left' ? withoutId(world.settlers, settler.id) : upserted(world.settlers, settler),
    }),
  overruled: unchanged,
  rolled: unchanged,
  ended: (world, { ending }) => worldWith(world, { ending }),
  reopened: (world) => worldWith(world, { ending: null }),
};
