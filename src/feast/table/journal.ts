import type { JournalEntry, Logged } from '../../game/game.ts';
import type { Viewer } from '../../game/people.ts';
import { type Fact, type FactOf, type FeastEvent, isStanding } from '../model/events.ts';
import type { FeastState } from '../model/state.ts';

type Shown = { readonly [Type in Fact['type']]?: readonly Exclude<keyof FactOf<Type>, 'type'>[] };

/** All that a player may read. An event or a field that is not listed here is the game master's alone. */
const SHOWN: Shown = {
  'campaign-opened': ['cooking', 'advice'],
  'character-added': ['character', 'member'],
  'character-corrected': ['character', 'changes'],
  'character-removed': ['who'],
  'character-assigned': ['who', 'member', 'memberName'],
  'cooking-switched': ['on'],
  'advice-switched': ['on'],
  'own-dice-switched': ['on'],
  'own-sheets-switched': ['on'],
  'numbers-changed': ['numbers', 'changed', 'waits'],
  'table-corrected': ['changes'],
  undone: ['step'],

  'ingredients-found': ['portions', 'to', 'hidden', 'creature'],
  'ingredient-passed': ['portion', 'from', 'to'],
  'ingredient-corrected': ['portion', 'was'],
  'ingredient-discarded': ['portion'],
  'moved-on': ['portions'],
  foraged: ['who', 'portion', 'to'],
  'forage-taken-back': ['who', 'portion'],

  'rest-begun': ['number', 'length', 'waived'],
  'move-chosen': ['who', 'slot', 'move'],
  'move-made': ['who', 'slot', 'move', 'tier', 'offered', 'recovery'],
  'preparing-joined': ['who', 'slot', 'recovery'],
  'rest-interrupted': ['length'],
  'gain-taken-back': ['who', 'slot', 'target', 'recovery'],
  'move-shortened': ['who', 'slot', 'kind'],
  'fear-gained': ['characters', 'offered', 'gained'],
  'rest-ended': ['number', 'countsAs', 'shortRests'],

  'pot-filled': ['added', 'removed'],
  'pot-proposed': ['who', 'portions', 'agreed', 'asked'],
  'proposal-closed': ['adopted'],
  'pot-started': ['pot', 'cooks', 'portions', 'profile', 'tokens', 'properties'],
  'pot-rolled': ['dice', 'matched', 'after'],
  'pot-reduced': ['choice', 'after'],
  'dish-done': ['pot', 'rating', 'sets', 'cooks', 'isNew', 'typed', 'lastFace', 'properties', 'outcome'],
  'meal-served': ['pot', 'name', 'rating', 'cooks'],
  'points-told': ['pot', 'servings'],
  'pot-corrected': ['pot', 'change'],
  'points-divided': ['who', 'slot', 'pot', 'rating', 'bonus', 'recovery'],

  'recipe-named': ['profile', 'name', 'method'],
  'recipe-forgotten': ['profile', 'name'],
  'recipes-copied': ['recipes'],
};

const ENVELOPE: readonly (keyof FeastEvent)[] = ['type', 'audience', 'rule', 'rolls', 'opensStep'];

export function audienceOf({ type }: Fact): 'all' | 'gm' {
  return SHOWN[type] ? 'all' : 'gm';
}

function forPlayers(event: FeastEvent): FeastEvent | undefined {
  const fields = SHOWN[event.type];
  if (!fields || event.audience !== 'all') return undefined;
  const allowed: readonly string[] = [...ENVELOPE, ...fields];
  return Object.fromEntries(Object.entries(event).filter(([field]) => allowed.includes(field))) as FeastEvent;
}

export function journal(
  state: FeastState,
  viewer: Viewer,
  logged: readonly Logged<FeastEvent>[],
): JournalEntry<FeastEvent>[] {
  const [first, last] = [logged[0]?.seq ?? 0, logged.at(-1)?.seq ?? 0];
  const undone = state.undone.filter(([from, to]) => to >= first && from <= last);
  return logged.flatMap(({ seq, at, by, chapter, event: whole }) => {
    const event = viewer.role === 'gm' ? whole : forPlayers(whole);
    const isUndone = !isStanding(whole) && undone.some(([from, to]) => from <= seq && seq <= to);
    return event ? { seq, at, by, chapter, event, ...(isUndone && { undone: true as const }) } : [];
  });
}
