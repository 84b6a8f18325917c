import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Viewer } from '../../game/people.ts';
import type { FeastCommand } from '../model/commands.ts';
import { FLAVORS } from '../model/flavors.ts';
import { choicesOf } from '../model/pot.ts';
import type { Property } from '../model/property.ts';
import { MOVE_KINDS, REST_LENGTHS } from '../model/state.ts';
import type { FeastView } from '../view-types.ts';
import { ANNA, BORIS, GM } from './table.ts';

const PROPERTIES: Property[] = [
  { kind: 'last-die' },
  { kind: 'too-strong', from: 3, track: 'hp' },
  { kind: 'all-or-nothing', hope: 2, text: 'Худо' },
  { kind: 'lasting', name: 'Жар', text: 'Тепло' },
  { kind: 'tokens', amount: 3 },
  { kind: 'rating', amount: 2 },
  { kind: 'text' },
];

export type Picker = <Item>(items: readonly Item[]) => Item;

export function seededPicker(seed: number): Picker {
  const generator = xoroshiro128plus(seed);
  return (items) => items[uniformInt(generator, 0, Math.max(0, items.length - 1))]!;
}

/** Any command at all, mostly one that makes sense now, from anyone. */
export function randomCommand(view: FeastView, pick: Picker): [FeastCommand, Viewer] {
  const { rest, portions } = view;
  const anyone = () => pick(view.characters)?.id ?? 'c0';
  const flag = () => pick([true, false]);
  const ingredient = () => ({
    name: pick(['Root', 'Мёд', '']),
    flavors: { [pick(FLAVORS)]: pick([1, 2, 3]), [pick(FLAVORS)]: 1 },
    properties: pick([[], [], [pick(PROPERTIES)]]),
  });
  const portion = pick(portions) ?? { id: 'i0', holder: null };
  const [character, slot, step] = [anyone(), pick([0, 0, 1, 1, 2]), rest?.potStep ?? 0];
  const pot = rest && pick(rest.pots);
  const onFire = rest?.pots.find(({ next }) => next !== 'done');
  const profile = pot?.profile ?? ([2, 1, 0, 0, 0, 0] as const);

  const anyTime: FeastCommand[] = [
    { type: 'mark', character, track: pick(['hp', 'stress', 'armor', 'hope'] as const), by: pick([-1, 1, 3]) },
    {
      type: 'harvest',
      creature: { name: pick(['Boar', 'Ёж']), hp: 6 },
      ingredients: [ingredient(), ingredient()],
      hidden: flag(),
    },
    { type: 'grant', to: flag() ? character : undefined, ingredients: [ingredient()], hidden: flag() },
    {
      type: 'pass-ingredient',
      ingredient: portion.id,
      from: portion.holder,
      to: pick([character, null]),
      swapFor: pick([undefined, pick(portions)?.id]),
    },
    { type: 'forage', character, flavor: pick([undefined, pick(FLAVORS)]) },
    { type: 'undo', step: view.undo?.step ?? 0 },
  ];
  const seldom: FeastCommand[] = [
    {
      type: 'add-character',
      sheet: {
        name: pick(['Лис', 'Мара', 'Оно']),
        gender: pick(['feminine', 'neuter', 'plural'] as const),
        traits: { instinct: 2 },
      },
    },
    { type: 'remove-character', character: view.characters[2]?.id ?? 'c0' },
    {
      type: 'correct-character',
      character,
      changes: pick([
        { away: pick([true, false, false]) },
        { moves: pick([1, 2, 3]) },
        { longMoves: pick([0, 1]) },
        { scars: pick([0, 3]) },
        { level: pick([1, 5]) },
        { hp: { max: pick([4, 9]) } },
        { traits: { agility: pick([0, 4]) } },
      ]),
    },
    { type: 'assign-character', character, member: pick(['m2', 'm3', null]) },
    { type: 'set-cooking', on: pick([true, true, false]) },
    { type: 'set-advice', on: flag() },
    { type: 'set-own-dice', on: pick([true, false, false, false]) },
    pick([
      {
        type: 'set-numbers',
        longRestBonus: pick([0, 5]),
        carry: { base: pick(['trait', 'fixed'] as const), amount: 2 },
      },
      { type: 'set-tracks', characters: [{ character, hp: 3, hope: 1 }] },
      { type: 'serve-meal', step, characters: [character], rating: 5 },
    ]),
    { type: 'correct-table', fear: 0, tier: pick([null, 2]) },
    { type: 'correct-ingredient', ingredient: portion.id, ...ingredient() },
    { type: 'discard-ingredient', ingredient: portion.id },
    { type: 'import', recipes: [{ profile: [0, 2, 1, 0, 0, 0] }], pantry: [{ ...ingredient(), name: 'Salt' }] },
    { type: 'remove-entries', book: pick(['pantry', 'bestiary'] as const), names: ['Salt', 'Boar'] },
    { type: 'name-recipe', profile, name: pick(['Stew', '']), method: '' },
    { type: 'forget-recipe', profile: [0, 2, 1, 0, 0, 0] },
    { type: 'correct-pot', pot: pot?.number ?? 1, ...pick([{ rating: pick([0, 9]) }, { tokens: 2 }]) },
    { type: 'interrupt-rest', length: pick(REST_LENGTHS) },
    { type: 'end-rest', settle: true },
    { type: 'end-rest', settle: flag() },
  ];
  const betweenRests: FeastCommand[] = [
    { type: 'begin-rest', length: pick(REST_LENGTHS), waive: flag() },
    { type: 'set-own-sheets', on: pick([true, false, false, false]) },
    { type: 'move-on', leaving: flag() ? portions.map(({ id }) => id) : [] },
  ];
  const inRest: FeastCommand[] = [
    {
      type: 'choose-move',
      character,
      slot,
      move: pick([
        null,
        { kind: pick(MOVE_KINDS), target: pick([undefined, undefined, anyone()]), long: pick([false, false, true]) },
        { kind: 'prepare' as const },
      ]),
      resolve: flag(),
    },
    { type: 'resolve-move', character, slot },
    { type: 'join-pot', characters: [character, anyone()] },
    pick([{ type: 'propose-pot', ingredients: (rest?.nextPot?.stock ?? []).slice(0, 3) }, { type: 'decline-pot' }]),
    {
      type: 'fill-pot',
      add: [portion.id, pick(portions)?.id ?? 'i0'],
      remove: pick([[], [], [pick(portions)?.id ?? 'i0']]),
    },
    pick([
      { type: 'roll-pot', step },
      { type: 'roll-pot', step },
      { type: 'enter-rating', step, rating: 7, highestSet: pick([0, 4]) },
    ]),
    { type: 'divide', character, pot: pot?.number ?? 1, hp: pick([0, 2]), stress: pick([0, 1]), hope: pick([0, 2]) },
  ];
  if (onFire)
    inRest.push(...Array(4).fill({ type: 'remove-from-pot', step, choice: pick(choicesOf(onFire)), roll: flag() }));
  const now = rest ? inRest : betweenRests;
  return [pick(pick([anyTime, seldom, now, now, now])), pick([GM, GM, GM, ANNA, BORIS])];
}
