import { belongingsOf, type Means } from '../../rules/worth/belongings.ts';
import { billOf, homeReserves, WALKERS_RESERVES, wantsOf } from '../../rules/worth/wants.ts';
import { type Appraisal, fearOf } from '../../rules/worth/weighing.ts';
import { type Counts, isGear, type Pack, type Situation } from '../../ruleset/index.ts';

/** What a unit is worth that the chosen aim still calls for. */
const AIM_WORTH = 1.5;

/** What the chosen aim's steps will take: the things that they want, and the materials of their structures. */
function billsOfAim(now: Situation, pack: Pack): Counts[] {
  const materialsOf = (id: string): Counts => {
    const { cost = {}, steps = 0 } = pack.structures[id] ?? {};
    return Object.fromEntries(billOf(cost).map(([item, count]) => [item, count * steps]));
  };
  return Object.values(pack.aims)
    .filter(({ flag = '' }) => now.flags[flag] !== undefined)
    .flatMap(({ steps }) => steps)
    .flatMap(({ when: { structures = [] }, wants = {} }): Counts[] => [
      wants,
      ...structures.filter((id) => !now.structures.includes(id)).map(materialsOf),
    ]);
}

/** The Guide puts itself in the player's place, to tell a hard choice from a plain one. */
export function appraise(now: Situation, pack: Pack): Appraisal {
  const look: Means = {
    pack,
    counts: now.items,
    states: now.states,
    fed: false,
    settled: now.shelter,
    knows: (recipe) => !pack.recipes[recipe]?.rare,
  };
  const has = belongingsOf(look);
  const plain = wantsOf(look, has, now.shelter ? homeReserves(now.settlers, now.water === true) : WALKERS_RESERVES);
  const bills = billsOfAim(now, pack);
  const wants = (id: string): number => {
    const [item, held] = [pack.items[id], now.items[id] ?? 0];
    if (bills.some((bill) => held < (bill[id] ?? 0))) return Math.max(AIM_WORTH, plain(id));
    return item && isGear(item) && held > 0 ? 0 : plain(id);
  };
  return { look, has, wants, fear: fearOf(look) };
}
