import { type Result, refuse } from '../../dice/result.ts';
import { cookbookOf } from '../../feast/cookbook.ts';
import type { FeastEvent } from '../../feast/events.ts';
import type { Ingredient } from '../../feast/ingredient.ts';
import { bestChoice } from '../../feast/odds/mean.ts';
import { cookBySteps } from '../../feast/odds/table-steps.ts';
import { formatPool, parsePool } from '../../feast/pool.ts';
import { startPot } from '../../feast/pot.ts';
import type { RestLength } from '../../feast/state.ts';
import type { PotView } from '../../feast/view-types.ts';
import { likelyGender } from '../../game/likely-gender.ts';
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
}

export interface PlayedDish {
  readonly profile: string;
  readonly tokens: number;
  readonly sets: readonly number[];
  readonly rating: number;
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

  const { tier, fear, characters, portions } = table.view;
  const heldBy = (id: string | null): Ingredient[] =>
    portions.filter(({ holder }) => holder === id).map(({ name, flavors }) => ({ name, flavors }));
  const sheets = characters.map(({ id, name, hp, stress, armor, hope }): [string, PlayedCharacter] => [
    name,
    { hp: hp.marked, stress: stress.marked, armor: armor.marked, hope, bag: heldBy(id) },
  ]);
  return { length: countsAs, tier, fear, dishes, characters: Object.fromEntries(sheets), spoils: heldBy(null) };
}

function cook(table: FileTable, written: WrittenPot, at: Path): PlayedDish {
  const stock = table.view.rest?.nextPot?.stock ?? [];
  if (!written.ingredients) table.send({ type: 'fill-pot', add: [...stock] }, at);
  each(written.ingredients, [...at, 'ingredients'], (name, path) =>
    table.send({ type: 'fill-pot', add: [table.portion(name, path, ({ id }) => stock.includes(id)).id] }, path),
  );
  const {
    number,
    profile,
    startingTokens: tokens,
    sets,
    rating,
    recipe,
    cooks,
  } = rollToTheEnd(table, written.rolls, at);
  const { name = recipe.name, method = recipe.method } = written;
  if (written.name || written.method) table.send({ type: 'name-recipe', profile, name, method }, at);

  const shares = table.byCharacter([...at, 'eat'], sharesSchema);
  for (const { character, value, path } of shares)
    table.send({ type: 'divide', character, pot: number, ...value }, path);
  for (const { character, suggested } of cooks.filter(
    (cook) => !shares.some((share) => share.character === cook.character),
  ))
    table.send(
      { type: 'divide', character, pot: number, hp: suggested.hp, stress: suggested.stress, hope: suggested.hope },
      at,
    );
  return { profile: formatPool(profile), tokens, sets, rating };
}

function rollToTheEnd(table: FileTable, rolls: string | undefined, at: Path): PotView {
  const step = (): number => table.position.state.table.potStep;
  const next = table.view.rest?.nextPot;
  if (next && rolls !== undefined) {
    const pot = table.must(startPot(next.profile, next.tokens), at);
    for (const made of table.must(cookBySteps(pot, rolls), [...at, 'rolls']).steps)
      table.send(
        'choice' in made
          ? { type: 'remove-from-pot', step: step(), choice: made.choice }
          : { type: 'roll-pot', step: step(), faces: [...made.faces] },
        at,
      );
  } else table.send({ type: 'roll-pot', step: step() }, at);
  for (;;) {
    const pot = table.view.rest?.pots.at(-1);
    if (pot?.next === 'done') return pot;
    table.send(
      pot?.next === 'choose'
        ? { type: 'remove-from-pot', step: step(), choice: bestChoice(pot) }
        : { type: 'roll-pot', step: step() },
      at,
    );
  }
}
