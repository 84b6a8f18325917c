import { entryOf, isRemedy, type Pack } from '../../../wastes/ruleset/index.ts';
import { doubt, type Gist, type Supply } from '../model/findings.ts';
import type { Deed } from '../model/meaning.ts';
import { all, has, type Term, type TermOf } from '../words/terms.ts';

/** How a thing is used up in a day, if it is. */
export function useOf({ item }: TermOf<'thing'>, pack: Pack): Supply | 'burn' | undefined {
  const entry = entryOf(pack.items, item ?? '');
  const { water, food, medicine, fuel } = entry ?? {};
  if (water) return 'drink';
  if (food) return 'eat';
  if (medicine) return 'medicine';
  if (isRemedy(entry)) return 'eat';
  return fuel ? 'burn' : undefined;
}

function numbersOf(terms: readonly Term[]): (TermOf<'count'> | TermOf<'times'>)[] {
  return [...all(terms, 'count'), ...all(terms, 'times')].sort((one, other) => one.start - other.start);
}

/** Numbers stand before their things, «2 воды 1 мясо», or after, «вода 2 мясо 1». Null when they do not pair off. */
export function portionsOf(terms: readonly Term[], things: readonly TermOf<'thing'>[]): (number | undefined)[] | null {
  const numbers = numbersOf(terms);
  const step = (numbers[0]?.start ?? 0) < (things[0]?.start ?? 0) ? -1 : 1;
  const row: readonly Term[] = [...things, ...numbers].sort((one, other) => one.start - other.start);
  const portions = things.map((thing) => numbers.find((number) => number === row[row.indexOf(thing) + step])?.value);
  const paired = portions.filter((portion) => portion !== undefined).length;
  return paired === numbers.length && (paired === 0 || paired === things.length) ? portions : null;
}

export function fuelOf(deed: Deed, terms: readonly Term[], pack: Pack): Gist[] {
  const things = all(terms, 'thing');
  const atFire = all(terms, 'deed').some((term) => term.deed === 'fire');
  if (things.some((thing) => useOf(thing, pack) !== 'burn') || (things.length === 0 && !atFire))
    return doubt('not-understood');
  // «кладу дрова на склад»
  if (
    !atFire &&
    has(terms, 'preposition') &&
    terms.some(({ kind, text }) => kind === 'unknown' || /лагер|camp|shelter|пристанищ/.test(text))
  )
    return doubt('not-on-sheet');
  const [number, ...more] = numbersOf(terms);
  const singular = terms.some(({ text }) => /^(?:полено|вязанку|охапку|log|bundle)$/.test(text));
  const wood = number?.value ?? (singular ? 1 : undefined);
  if (
    wood === undefined ||
    more.length > 0 ||
    things.length > 1 ||
    /[a-zа-я]/.test(number?.kind === 'times' ? number.text : '')
  )
    return doubt('how-much');
  const mayBeKindling = deed === 'fire' && !has(terms, 'preposition') && terms[0]?.kind === 'when';
  return [{ kind: 'fire', wood, mayBeKindling }];
}

function unnamedMeal(deed: Deed | undefined, terms: readonly Term[]): Gist[] {
  const [number, ...more] = numbersOf(terms);
  const count = has(terms, 'nothing') ? 0 : number?.value;
  if (deed !== 'eat' && deed !== 'drink') return doubt('not-understood');
  if (count === undefined) return [{ kind: 'usual' }];
  if (more.length > 0) return doubt('how-much');
  return deed === 'eat' && count > 0 ? doubt('which-food') : [{ kind: 'meal', supply: deed, count }];
}

/** Water, food and medicine. With no verb, as in «вода х2», each thing needs its number. */
export function mealOf(deed: Deed | undefined, terms: readonly Term[], pack: Pack): Gist[] {
  if (deed === 'fast')
    return has(terms, 'thing', 'count') ? doubt('not-understood') : [{ kind: 'meal', supply: 'eat', count: 0 }];
  const named = all(terms, 'thing');
  const things = named.filter((thing) => useOf(thing, pack) !== undefined || !has(terms, 'preposition'));
  if (things.length === 0) return named.length > 0 ? doubt('which-food') : unnamedMeal(deed, terms);
  if (has(terms, 'usual'))
    return things.every((thing) => useOf(thing, pack) === 'drink') && numbersOf(terms).length === 0
      ? [{ kind: 'usual' }]
      : doubt('how-much');
  const portions = portionsOf(terms, things);
  const plural = terms.some(({ text }) => /^(?:куски|порции|doses|pieces|portions|measures|units)$/.test(text));
  return things.flatMap((thing, index): Gist[] => {
    const supply = useOf(thing, pack);
    if (supply === undefined || supply === 'burn') return doubt(deed === 'eat' ? 'which-food' : 'not-understood');
    const count = has(terms, 'nothing') ? 0 : (portions?.[index] ?? (deed && !plural ? 1 : undefined));
    if (!portions || count === undefined) return doubt('how-much');
    return [
      {
        kind: 'meal',
        supply,
        count,
        ...(supply === 'eat' && thing.item && { item: thing.item }),
        ...(isRemedy(entryOf(pack.items, thing.item ?? '')) && { remedy: true }),
      },
    ];
  });
}
