import { adviseChoice } from '../../feast/advice/outlook.ts';
import { hasLastDie, type Outcome } from '../../feast/model/effects.ts';
import type { FeastEvent } from '../../feast/model/events.ts';
import { type Ingredient, ingredientOf } from '../../feast/model/ingredient.ts';
import { formatPool, parsePool } from '../../feast/model/pool.ts';
import { startPot } from '../../feast/model/pot.ts';
import type { Property } from '../../feast/model/property.ts';
import { numbersSchema } from '../../feast/model/schemas.ts';
import type { RestLength } from '../../feast/model/state.ts';
import { cookBySteps } from '../../feast/odds/table-steps.ts';
import { cookbookOf } from '../../feast/table/cookbook.ts';
import type { PotView } from '../../feast/view-types.ts';
import { likelyGender } from '../../game/likely-gender.ts';
import { type Result, refuse } from '../../result/result.ts';
import { checkDocument } from '../schema-check.ts';
import type { Path, SourceDocument } from '../yaml.ts';
import {
  type FeastFile,
  feastFileSchema,
  movesSchema,
  sharesSchema,
  type WrittenPot,
  type WrittenRest,
} from './feast-file.ts';
import { FileTable } from './feast-table.ts';
import { untilStopped } from './playing.ts';

export interface PlayedCharacter {
  /** Marked. */
  readonly hp: number;
  readonly stress: number;
  readonly armor: number;
  readonly hope: number;
  readonly bag: readonly Ingredient[];
  /** F8.5 */
  readonly lasting?: readonly Property[];
}

export interface PlayedDish extends Outcome {
  readonly profile: string;
  readonly tokens: number;
  readonly sets: readonly number[];
  readonly rating: number;
  /** F8.1: those that acted. */
  readonly properties?: readonly Property[];
  /** F8.2 */
  readonly lastFace?: number;
  /** F9.2: by the cooks' names. */
  readonly points?: Readonly<Record<string, number>>;
}

/** The table as a rest left it. */
export interface PlayedRest {
  readonly rest: number;
  /** What it counted as: null for an interrupted short rest. */
  readonly length: RestLength | null;
  readonly tier: number;
  readonly fear: number;
  readonly dishes: readonly PlayedDish[];
  readonly characters: Readonly<Record<string, PlayedCharacter>>;
  readonly spoils: readonly Ingredient[];
}

export interface PlayedFeast {
  readonly rests: readonly PlayedRest[];
  readonly cookbook: readonly {
    readonly profile: string;
    readonly name: string;
    readonly ratings: readonly number[];
  }[];
  readonly events: readonly FeastEvent[];
}

/** Plays a `game: feast` file on the same code as a live campaign. */
export function playFeast(document: SourceDocument): Result<PlayedFeast> {
  const file = checkDocument(document, feastFileSchema);
  if (!file.ok) return file;
  return untilStopped(() => {
    const table = new FileTable(document, file.value);
    setOut(table, file.value);
    const rests = file.value.rests.map((rest, index) => {
      travel(table, rest, ['rests', index]);
      return { rest: index + 1, ...playRest(table, rest, ['rests', index]) };
    });
    const cookbook = cookbookOf(table.position.state).map(({ profile, name, cookings }) => ({
      profile: formatPool(profile),
      name,
      ratings: cookings.map(({ rating }) => rating),
    }));
    return { rests, cookbook, events: table.events };
  });
}

function each<Item>(items: readonly Item[] | undefined, path: Path, act: (item: Item, path: Path) => void): void {
  for (const [index, item] of (items ?? []).entries()) act(item, [...path, index]);
}

function setOut(table: FileTable, { options = {}, characters, spoils, cookbook }: FeastFile): void {
  table.send({ type: 'correct-table', tier: options.tier, fear: options.fear, shortRests: options.shortRests }, [
    'options',
  ]);
  table.send({ type: 'set-numbers', ...numbersSchema.parse(options) }, ['options']);
  each(characters, ['characters'], ({ bag, ...sheet }, path) => {
    table.send({ type: 'add-character', sheet: { gender: likelyGender(sheet.name), ...sheet } }, path);
    const to = table.characterId(sheet.name, path);
    each(bag, [...path, 'bag'], (ingredient, place) =>
      table.send({ type: 'grant', to, ingredients: [ingredient] }, place),
    );
  });
  each(spoils, ['spoils'], (ingredient, path) => table.send({ type: 'grant', ingredients: [ingredient] }, path));
  each(cookbook, ['cookbook'], (recipe, path) => {
    const profile = table.must(parsePool(recipe.profile), [...path, 'profile']);
    table.send({ type: 'import', recipes: [{ ...recipe, profile }] }, path);
  });
}

/** All that happens on the way to a rest. */
function travel(table: FileTable, rest: WrittenRest, at: Path): void {
  if (rest.cooking !== undefined) table.send({ type: 'set-cooking', on: rest.cooking }, [...at, 'cooking']);
  if (rest.numbers) table.send({ type: 'set-numbers', ...rest.numbers }, [...at, 'numbers']);
  each(rest.sheets, [...at, 'sheets'], ({ name, ...changes }, path) =>
    table.send({ type: 'correct-character', character: table.characterId(name, path), changes }, path),
  );
  each(rest.harvest, [...at, 'harvest'], ({ creature: name, hp, ingredients }, path) =>
    table.send({ type: 'harvest', creature: { name, hp }, ingredients }, path),
  );
  each(rest.pass, [...at, 'pass'], (pass, path) => {
    const to = pass.to === undefined ? null : table.characterId(pass.to, path);
    const { id, holder: from } = table.portion(pass.ingredient, path, ({ holder }) => holder !== to);
    const swapFor = pass.swap && table.portion(pass.swap, path, ({ holder }) => holder === to).id;
    table.send({ type: 'pass-ingredient', ingredient: id, from, to, swapFor }, path);
  });
  if (rest['move-on']) table.send({ type: 'move-on', leaving: table.view.portions.map(({ id }) => id) }, at);
}

function playRest(table: FileTable, rest: WrittenRest, at: Path): Omit<PlayedRest, 'rest'> {
  const { length, waive } = rest;
  table.send({ type: 'begin-rest', length, waive }, [...at, 'length']);
  each(rest.forage, [...at, 'forage'], (written, path) => {
    const { who, ...find } = typeof written === 'string' ? { who: written } : written;
    table.send({ type: 'forage', character: table.characterId(who, path), ...find }, path);
  });
  for (const { character, value: moves, path } of table.byCharacter([...at, 'moves'], movesSchema)) {
    for (const [slot, written] of moves.entries()) {
      const wanted: Exclude<typeof written, string> = typeof written === 'string' ? { move: written } : written;
      const move = {
        kind: wanted.move,
        long: wanted.long,
        target: wanted.for && table.characterId(wanted.for, [...path, slot]),
      };
      table.send({ type: 'choose-move', character, slot, move, resolve: move.kind !== 'cook' }, [...path, slot]);
    }
  }
  const dishes = (rest.pots ?? []).map((pot, index) => cook(table, pot, [...at, 'pots', index]));
  // Moves that no pot was written for would be lost without a word.
  if (table.view.rest?.nextPot && !rest.interrupted) table.must(refuse('pot-missing', 'F6.8'), [...at, 'moves']);
  if (rest.interrupted) table.send({ type: 'interrupt-rest', length }, [...at, 'interrupted']);
  const countsAs = table.view.rest?.length ?? null;
  if (countsAs) table.send({ type: 'end-rest', settle: true }, at);

  const { tier, fear, characters, portions, lasting } = table.view;
  const heldBy = (id: string | null): Ingredient[] => portions.filter(({ holder }) => holder === id).map(ingredientOf);
  const lastingOn = (id: string): Pick<PlayedCharacter, 'lasting'> => {
    const own = lasting.filter(({ character }) => character === id).map(({ property }) => property);
    return own.length > 0 ? { lasting: own } : {};
  };
  const sheets = characters.map(({ id, name, hp, stress, armor, hope }): [string, PlayedCharacter] => [
    name,
    { hp: hp.marked, stress: stress.marked, armor: armor.marked, hope, bag: heldBy(id), ...lastingOn(id) },
  ]);
  return { length: countsAs, tier, fear, dishes, characters: Object.fromEntries(sheets), spoils: heldBy(null) };
}

function cook(table: FileTable, written: WrittenPot, at: Path): PlayedDish {
  const pot = written.bought ? buy(table, written, at) : cookFromStock(table, written, at);
  const { number, profile, startingTokens: tokens, sets, rating, cooks, properties, outcome, lastFace } = pot;
  const { ownSheets, characters } = table.view;

  const shares = table.byCharacter([...at, 'eat'], sharesSchema);
  for (const { character, value, path } of shares)
    table.send({ type: 'divide', character, pot: number, ...value }, path);
  const others = ownSheets ? [] : cooks.filter((cook) => !shares.some((share) => share.character === cook.character));
  for (const { character, suggested } of others)
    table.send(
      { type: 'divide', character, pot: number, hp: suggested.hp, stress: suggested.stress, hope: suggested.hope },
      at,
    );
  const points = cooks.map(({ character, points }) => [characters.find(({ id }) => id === character)?.name, points]);
  return {
    profile: formatPool(profile),
    tokens,
    sets,
    rating,
    ...(properties.length > 0 && { properties, ...outcome }),
    ...(lastFace && { lastFace }),
    ...(ownSheets && { points: Object.fromEntries(points) }),
  };
}

/** F9.3 */
function buy(table: FileTable, { rating = 0, name }: WrittenPot, at: Path): PotView {
  const characters = table.view.rest?.nextPot?.cooks.map(({ character }) => character);
  if (!characters) return table.must<PotView>(refuse('no-cooks', 'F6.1'), at);
  table.send({ type: 'serve-meal', step: table.position.state.table.potStep, characters, rating, name }, at);
  return finish(table, at);
}

function cookFromStock(table: FileTable, written: WrittenPot, at: Path): PotView {
  const stock = table.view.rest?.nextPot?.stock ?? [];
  if (!written.ingredients) table.send({ type: 'fill-pot', add: [...stock] }, at);
  each(written.ingredients, [...at, 'ingredients'], (name, path) =>
    table.send({ type: 'fill-pot', add: [table.portion(name, path, ({ id }) => stock.includes(id)).id] }, path),
  );
  begin(table, written, at);
  const pot = finish(table, at);
  const { name = pot.recipe.name, method = pot.recipe.method } = written;
  if (written.name || written.method) table.send({ type: 'name-recipe', profile: pot.profile, name, method }, at);
  return pot;
}

/** Plays what the file says of the pot's dice, or else its first roll. */
function begin(table: FileTable, { rolls, rating, highestSet }: WrittenPot, at: Path): void {
  const step = (): number => table.position.state.table.potStep;
  const next = table.view.rest?.nextPot;
  if (rating !== undefined) table.send({ type: 'enter-rating', step: step(), rating, highestSet }, [...at, 'rating']);
  else if (next && rolls !== undefined) {
    const pot = table.must(startPot(next.profile, next.tokens, hasLastDie(next.properties)), at);
    for (const made of table.must(cookBySteps(pot, rolls), [...at, 'rolls']).steps)
      table.send(
        'choice' in made
          ? { type: 'remove-from-pot', step: step(), choice: made.choice }
          : { type: 'roll-pot', step: step(), faces: [...made.faces] },
        at,
      );
  } else table.send({ type: 'roll-pot', step: step() }, at);
}

/** The last pot, cooked to its end by the best choices. */
function finish(table: FileTable, at: Path): PotView {
  const step = (): number => table.position.state.table.potStep;
  for (;;) {
    const pot = table.view.rest?.pots.at(-1);
    if (pot?.next === 'done') return pot;
    table.send(
      pot?.next === 'choose'
        ? { type: 'remove-from-pot', step: step(), choice: adviseChoice(pot).best }
        : { type: 'roll-pot', step: step() },
      at,
    );
  }
}
