import type { Holder } from '../../../../wastes/model/campaign.ts';
import type { Change } from '../../../../wastes/model/commands.ts';
import { samePoint } from '../../../../wastes/model/grid.ts';
import { countsOf } from '../../../../wastes/model/inventory.ts';
import { stageOf } from '../../../../wastes/rules/states.ts';
import { type Pack, rulesetOf } from '../../../../wastes/ruleset/index.ts';
import type { PlaceView, WandererView, WastesView } from '../../../../wastes/view/types.ts';

export type ChangeOf<Type extends Change['type']> = Extract<Change, { type: Type }>;

/** What the Guide is looking at. */
export interface Subject {
  readonly view: WastesView;
  readonly pack: Pack;
  readonly who: WandererView;
  readonly place: PlaceView | undefined;
}

export function unitsOf({ view }: Subject, holder: Holder, item: string): number {
  const stock =
    holder.kind === 'pack'
      ? view.wanderers.find(({ person }) => person.id === holder.wanderer)?.body.items
      : view.places.find(({ at }) => samePoint(at, holder.at))?.site[holder.kind];
  return countsOf(stock ?? [])[item] ?? 0;
}

/** The wanderers to whom this hardship is announced. */
export function facing({ wanderers }: WastesView, hardship: string): WandererView[] {
  return wanderers.filter(({ hardships }) => hardships.some((ahead) => ahead.hardship === hardship));
}

export function callingOff(view: WastesView, hardship: string): Omit<ChangeOf<'hardship'>, 'type'> {
  return { hardship, wanderers: facing(view, hardship).map(({ person }) => person.id) };
}

type Starts = {
  readonly [Type in Change['type']]: (subject: Subject, wanderer: string) => Omit<ChangeOf<Type>, 'type'> | undefined;
};

/** Each kind of change as matters stand, for the Guide to alter; none where there is nothing to change. */
const STARTS: Starts = {
  state: ({ who, pack }, wanderer) => {
    const { roles, states } = rulesetOf(pack);
    const state = roles.wounds ?? states.all[0]?.id ?? 'wounds';
    return { wanderer, state, stage: stageOf(who.body.states, state) };
  },
  items: (subject, wanderer) => {
    const holder = { kind: 'pack', wanderer } as const;
    const item = subject.who.body.items[0]?.item ?? Object.keys(subject.pack.items)[0];
    return item === undefined ? undefined : { holder, item, count: unitsOf(subject, holder, item) };
  },
  fate: ({ who }, wanderer) => ({ wanderer, fate: who.body.fate }),
  place: ({ who }, wanderer) => ({ wanderer, at: who.body.at }),
  life: ({ who }, wanderer) => ({ wanderer, alive: who.body.death !== null }),
  out: ({ who }, wanderer) => ({ wanderer, out: who.body.out }),
  load: ({ who }, wanderer) => ({ wanderer, stage: who.body.loadStage }),
  recipe: ({ pack }, wanderer) => {
    const recipe = Object.keys(pack.recipes).find((id) => pack.recipes[id]?.rare);
    return recipe === undefined ? undefined : { wanderer, recipe };
  },
  flag: (_subject, wanderer) => ({ wanderer, flag: '', set: true }),
  reputation: ({ view, who }, wanderer) =>
    view.settings.options.reputation === 'on' ? { wanderer, reputation: who.body.reputation ?? 0 } : undefined,
  hardship: ({ view, who }) => {
    const [ahead] = [who, ...view.wanderers].flatMap(({ hardships }) => hardships);
    return ahead && callingOff(view, ahead.hardship);
  },
  settler: ({ view }) => {
    const [settler] = view.wanderers.flatMap(({ settlers }) => settlers);
    return settler && { settler: settler.id, want: settler.want };
  },
  fire: ({ place }) => place && { at: place.at, wood: place.site.fire?.units ?? 0 },
  structure: ({ place, pack }) => {
    const [structure] = Object.keys(pack.structures);
    return place && structure ? { at: place.at, structure, steps: place.site.works[structure] ?? 0 } : undefined;
  },
  wear: ({ place }) => place && { at: place.at },
  night: ({ view }) => ({ cold: view.coldNight }),
  foe: ({ view }) =>
    view.battles.flatMap(({ id: battle, foes }) =>
      foes.filter(({ exit }) => !exit).map(({ id, taken }) => ({ battle, foe: id, taken })),
    )[0],
  battle: ({ view: { battles } }) => battles[0] && { battle: battles[0].id, result: 'broken-off' },
  story: ({ view: { desk } }, wanderer) => {
    const telling = desk?.tellings.find(({ wanderers }) => wanderers.includes(wanderer)) ?? desk?.tellings[0];
    return telling && { telling: telling.id };
  },
};

export const CHANGE_TYPES = Object.keys(STARTS) as readonly Change['type'][];

export function startOf(type: Change['type'], subject: Subject): Change | undefined {
  const fields = STARTS[type](subject, subject.who.person.id);
  return fields && ({ type, ...fields } as Change);
}
