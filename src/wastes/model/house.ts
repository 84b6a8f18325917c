import { memo } from '../../game/memo.ts';
import { entryOf, type Item, PACK_FORMAT, type Pack, RULE_PARTS, type Ruleset, rulesetOf } from '../ruleset/index.ts';
import { HOUSE_PARTS, type House, type WastesState } from './campaign.ts';
import { reject } from './refusals.ts';
import { patched } from './settings.ts';

export const EMPTY_HOUSE: House = { items: {}, creatures: {}, recipes: {}, structures: {}, stories: {}, rules: {} };

/** The Guide's word on an entry that a new pack no longer has is passed over. */
function withRulebook(pack: Pack, house: House): Pack {
  const parts = ([...RULE_PARTS, 'chapters'] as const).filter((part) => house[part]);
  if (parts.length === 0 && !house.without) return pack;
  const entries = parts.map((part) => [part, { ...pack[part], ...house[part] }]);
  const whole: Pack = { ...pack, ...Object.fromEntries(entries), format: PACK_FORMAT };
  const leftOut = RULE_PARTS.flatMap((part) => {
    const said = house.without?.[part] ?? {};
    const ids = [...new Set([...(pack.without?.[part] ?? []), ...Object.keys(said)])];
    const gone = ids.filter((id) => said[id] !== false && rulesetOf(whole)[part].known(id));
    return gone.length > 0 ? [[part, gone]] : [];
  });
  return { ...whole, without: Object.fromEntries(leftOut) };
}

const overlaid = memo((house: House) =>
  memo((pack: Pack): Pack => {
    if (Object.values(house).every((part) => Object.keys(part).length === 0)) return pack;
    const parts = HOUSE_PARTS.map((part) => [part, { ...pack[part], ...house[part] }]);
    const flags = house.flags && { flags: { ...pack.flags, ...house.flags } };
    const rules = patched(pack.rules, house.rules);
    return withRulebook({ ...pack, ...Object.fromEntries(parts), ...flags, rules }, house);
  }),
);

/** The pack that the campaign plays with: its own, under what the Guide has made. */
export function packOf({ pack, house }: Pick<WastesState, 'pack' | 'house'>): Pack {
  return house === EMPTY_HOUSE ? pack : overlaid(house)(pack);
}

export function rulesetIn(state: Pick<WastesState, 'pack' | 'house'>): Ruleset {
  return rulesetOf(packOf(state));
}

/** An entry that a person named. */
export function known<Entry>(entries: Readonly<Record<string, Entry>>, id: string, what: string): Entry {
  return entryOf(entries, id) ?? reject('unknown', undefined, { what, id });
}

function idsOf(pack: Pack, has: (item: Item) => unknown, rank?: (item: Item) => number): string[] {
  const entries = Object.entries(pack.items).filter(([, item]) => has(item));
  if (rank) entries.sort(([, one], [, other]) => rank(one) - rank(other));
  return entries.map(([id]) => id);
}

/** The items of each use, in the order in which they are reached for. */
export interface Kinds {
  readonly water: readonly string[];
  /** The automatic meal (W3.6). */
  readonly meals: readonly string[];
  readonly provisions: readonly string[];
  readonly medicine: readonly string[];
  readonly bandages: readonly string[];
  readonly torches: readonly string[];
  readonly dryFirst: readonly string[];
  readonly dampFirst: readonly string[];
}

export const kindsOf: (pack: Pack) => Kinds = memo((pack: Pack): Kinds => {
  const water = idsOf(pack, (item) => item.water);
  const meals = idsOf(
    pack,
    (item) => item.food?.order !== undefined && !item.food.spoiled,
    (item) => item.food?.order ?? 0,
  );
  const dry = idsOf(pack, (item) => item.fuel === 'dry');
  const damp = idsOf(pack, (item) => item.fuel === 'damp');
  return {
    water,
    meals,
    provisions: [...meals, ...water],
    medicine: idsOf(pack, (item) => item.medicine),
    bandages: idsOf(pack, (item) => item.bandage),
    torches: idsOf(pack, (item) => item.light === 'spent'),
    dryFirst: [...dry, ...damp],
    dampFirst: [...damp, ...dry],
  };
});
