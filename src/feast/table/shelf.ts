import { memo } from '../../game/memo.ts';
import type { CommandOf } from '../model/commands.ts';
import type { FactOf } from '../model/events.ts';
import { checkFlavors } from '../model/ingredient.ts';
import { LIMITS } from '../model/limits.ts';
import { nameKey } from '../model/party.ts';
import { deny, type Verdict } from '../model/refusals.ts';
import type { Creature, PantryEntry } from '../model/state.ts';
import { copyRecipes } from './cookbook.ts';
import { importCharacters } from './sheets.ts';
import type { Turn } from './turn.ts';

interface Named {
  readonly name: string;
}

const SECRET = { audience: 'gm' } as const;

// A harvest looks a name up among thousands, and an entry is never changed in place.
const keyOf = memo(({ name }: Named) => nameKey(name));

function entryNamed<Entry extends Named>(book: readonly Entry[], name: string): Entry | undefined {
  const key = nameKey(name);
  return book.find((entry) => keyOf(entry) === key);
}

/** A saved entry takes the place of one of the same name. */
export function withEntries<Entry extends Named>(
  book: readonly Entry[],
  saved: readonly Entry[],
  removed: readonly string[],
): Entry[] {
  const entries = new Map(book.map((entry) => [keyOf(entry), entry]));
  for (const name of removed) entries.delete(nameKey(name));
  for (const entry of saved) entries.set(keyOf(entry), entry);
  return [...entries.values()];
}

/** A list imported again does not wipe out the harvests that were remembered since. */
export function withCreatures(
  bestiary: readonly Creature[],
  saved: readonly Creature[],
  removed: readonly string[],
): Creature[] {
  const harvests = new Map(bestiary.map((creature) => [keyOf(creature), creature.harvest]));
  const remembering = saved.map((creature) => {
    const harvest = creature.harvest ?? harvests.get(keyOf(creature));
    return harvest ? { ...creature, harvest } : creature;
  });
  return withEntries(bestiary, remembering, removed);
}

/** F4.2 */
export function withHarvest(
  bestiary: readonly Creature[],
  { name, hp, harvest }: FactOf<'harvest-remembered'>,
): readonly Creature[] {
  const known = entryNamed(bestiary, name);
  if (known) return bestiary.map((creature) => (creature === known ? { ...known, hp, harvest } : creature));
  return bestiary.length < LIMITS.book ? [...bestiary, { name, hp, harvest }] : bestiary;
}

function checkRoom(book: readonly Named[], saved: readonly Named[], removed: readonly string[]): Verdict {
  return withEntries(book, saved, removed).length > LIMITS.book
    ? deny('book-full', undefined, { max: LIMITS.book })
    : undefined;
}

function checkRenaming(book: readonly Named[], { name }: Named, replaces: string | undefined): Verdict {
  const clashes = replaces !== undefined && nameKey(replaces) !== nameKey(name) && entryNamed(book, name);
  return clashes ? deny('entry-exists', undefined, { name }) : undefined;
}

function stockPantry(turn: Turn, saved: readonly PantryEntry[], removed: readonly string[] = []): Verdict {
  const refused = checkFlavors(saved) ?? checkRoom(turn.state.shelf.pantry, saved, removed);
  if (!refused && saved.length + removed.length > 0) turn.tell({ type: 'pantry-changed', saved, removed }, SECRET);
  return refused;
}

function stockBestiary(turn: Turn, saved: readonly Creature[], removed: readonly string[] = []): Verdict {
  const harvests = saved.flatMap(({ harvest }) => harvest ?? []);
  const refused = checkFlavors(harvests) ?? checkRoom(turn.state.shelf.bestiary, saved, removed);
  if (!refused && saved.length + removed.length > 0) turn.tell({ type: 'bestiary-changed', saved, removed }, SECRET);
  return refused;
}

function oldName({ name }: Named, replaces: string | undefined): string[] {
  return replaces === undefined || nameKey(replaces) === nameKey(name) ? [] : [replaces];
}

export function savePantryEntry(turn: Turn, { entry, replaces }: CommandOf<'save-pantry-entry'>): Verdict {
  return (
    checkRenaming(turn.state.shelf.pantry, entry, replaces) ?? stockPantry(turn, [entry], oldName(entry, replaces))
  );
}

export function saveCreature(turn: Turn, { creature, replaces }: CommandOf<'save-creature'>): Verdict {
  const refused = checkRenaming(turn.state.shelf.bestiary, creature, replaces);
  return refused ?? stockBestiary(turn, [creature], oldName(creature, replaces));
}

export function removeEntries(turn: Turn, { book, names }: CommandOf<'remove-entries'>): Verdict {
  return book === 'pantry' ? stockPantry(turn, [], names) : stockBestiary(turn, [], names);
}

/** An imported entry changes only the fields that it brings. */
function laidOver<Entry extends Named>(book: readonly Entry[], imported: readonly Entry[] = []): Entry[] {
  const known = new Map(book.map((entry) => [keyOf(entry), entry]));
  return imported.map((entry) => ({ ...known.get(keyOf(entry)), ...entry }));
}

export function importEntries(turn: Turn, command: CommandOf<'import'>): Verdict {
  const { pantry, bestiary } = turn.state.shelf;
  return (
    stockPantry(turn, laidOver(pantry, command.pantry)) ??
    stockBestiary(turn, laidOver(bestiary, command.creatures)) ??
    copyRecipes(turn, command.recipes ?? []) ??
    importCharacters(turn, command.characters ?? [])
  );
}
