import { stateWith } from '../model/copies.ts';
import { type FeastEvent, isStanding, type StandingFact, type TableFact } from '../model/events.ts';
import { LIMITS } from '../model/limits.ts';
import type { Checkpoint, FeastState, Shelf } from '../model/state.ts';
import { shelveDishes, withoutRecipe, withRecipeNamed, withRecipesCopied } from './cookbook.ts';
import { EMPTY_TABLE, evolveTable } from './evolve-table.ts';
import { withCreatures, withEntries, withHarvest } from './shelf.ts';

export const UNOPENED: FeastState = {
  table: EMPTY_TABLE,
  shelf: { pantry: [], bestiary: [], recipes: [] },
  revisions: { pantry: 0, bestiary: 0, cookbook: 0 },
  players: [],
  advice: true,
  ownDice: false,
  checkpoints: [],
  undone: [],
  latestRest: 0,
};

export function evolve(state: FeastState | undefined, event: FeastEvent, seq: number): FeastState {
  const before = state ?? UNOPENED;
  return isStanding(event) ? evolveStanding(before, event, seq) : evolveAtTable(before, event, seq);
}

function evolveAtTable(state: FeastState, event: FeastEvent & TableFact, seq: number): FeastState {
  const ready = event.type === 'rest-begun' ? settled(state, event.number) : state;
  const checkpoints = checkpointsWith(ready, event, seq);
  const table = evolveTable(ready.table, event);
  const revisions = table.dishes === ready.table.dishes ? ready.revisions : { ...ready.revisions, cookbook: seq };
  const next = stateWith(ready, { table, checkpoints, revisions });
  return event.type === 'character-added' ? withPlayer(next, event.character.id, event.member) : next;
}

function checkpointsWith({ checkpoints, table }: FeastState, event: FeastEvent, seq: number): readonly Checkpoint[] {
  if (event.opensStep) return [...checkpoints.slice(1 - LIMITS.undoSteps), { step: seq, events: [event], table }];
  const last = checkpoints.at(-1);
  return last ? checkpoints.with(-1, { step: last.step, events: [...last.events, event], table: last.table }) : [];
}

/** A new rest puts all that came before it out of an undo's reach. */
function settled(state: FeastState, rest: number): FeastState {
  return {
    ...state,
    table: { ...state.table, dishes: [] },
    shelf: { ...state.shelf, recipes: shelveDishes(state.shelf.recipes, state.table.dishes) },
    checkpoints: [],
    latestRest: Math.max(state.latestRest, rest),
  };
}

function evolveStanding(state: FeastState, fact: StandingFact, seq: number): FeastState {
  const { pantry, bestiary, recipes } = state.shelf;
  const shelved = (book: keyof FeastState['revisions'], change: Partial<Shelf>): FeastState => ({
    ...state,
    shelf: { ...state.shelf, ...change },
    revisions: { ...state.revisions, [book]: seq },
  });
  switch (fact.type) {
    case 'campaign-opened':
      return { ...state, advice: fact.advice, table: { ...state.table, cooking: fact.cooking } };
    case 'character-assigned':
      return withPlayer(state, fact.who.id, fact.member);
    case 'advice-switched':
      return { ...state, advice: fact.on };
    case 'own-dice-switched':
      return { ...state, ownDice: fact.on };
    case 'undone':
      return withUndone(state, fact.step, seq);
    case 'recipe-named':
      return shelved('cookbook', { recipes: withRecipeNamed(recipes, fact) });
    case 'recipe-forgotten':
      return shelved('cookbook', { recipes: withoutRecipe(recipes, fact.profile) });
    case 'recipes-copied':
      return shelved('cookbook', { recipes: withRecipesCopied(recipes, fact.recipes) });
    case 'pantry-changed':
      return shelved('pantry', { pantry: withEntries(pantry, fact.saved, fact.removed) });
    case 'bestiary-changed':
      return shelved('bestiary', { bestiary: withCreatures(bestiary, fact.saved, fact.removed) });
    case 'harvest-remembered':
      return shelved('bestiary', { bestiary: withHarvest(bestiary, fact) });
  }
}

function withPlayer(state: FeastState, character: string, member: string | null): FeastState {
  const others = state.players.filter((entry) => entry.character !== character);
  return { ...state, players: member === null ? others : [...others, { character, member }] };
}

function withUndone(state: FeastState, step: number, seq: number): FeastState {
  const table = state.checkpoints.at(-1)?.table ?? state.table;
  return {
    ...state,
    table,
    checkpoints: state.checkpoints.slice(0, -1),
    undone: [...state.undone.filter(([from]) => from < step), [step, seq - 1]],
    revisions: { ...state.revisions, cookbook: seq },
  };
}
