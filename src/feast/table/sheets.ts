import { ok, type Result } from '../../result/result.ts';
import {
  BLANK_SHEET,
  type Character,
  hopeLimit,
  MAX_HOPE,
  personOf,
  type Sheet,
  type SheetChanges,
  TRACKS,
  TRAITS,
  USUAL_HOPE,
  withChanges,
} from '../model/character.ts';
import type { CommandOf } from '../model/commands.ts';
import type { SheetChange } from '../model/events.ts';
import { revealedRef } from '../model/ingredient.ts';
import { LIMITS } from '../model/limits.ts';
import { characterAt, nameKey, playerOf } from '../model/party.ts';
import { deny, type FeastRefusal, type Verdict } from '../model/refusals.ts';
import type { NewSheet } from '../model/schemas.ts';
import type { Turn } from './turn.ts';

const PLAIN_FIELDS = [
  'name',
  'gender',
  'level',
  'hope',
  'maxHope',
  'scars',
  'moves',
  'longMoves',
  'carry',
  'away',
] as const;

/** F1.1 */
function rewritten(turn: Turn, before: Character, changes: SheetChanges): Result<Character, FeastRefusal> {
  const after = withChanges(before, changes);
  const { name } = after;
  const overrun = TRACKS.find((id) => after[id].marked < 0 || after[id].marked > after[id].max);
  if (overrun) return deny('track-out-of-range', 'F1.1', { name, track: overrun, max: after[overrun].max });
  if (after.hope < 0 || after.hope > hopeLimit(after))
    return deny('hope-out-of-range', 'F1.1', { name, max: hopeLimit(after) });
  const namesake = changes.name === undefined ? undefined : characterNamed(turn, name);
  return namesake && namesake.id !== after.id ? deny('name-taken', undefined, { name }) : ok(after);
}

/** F1.1: a whole sheet that holds more Hope than is usual, and names no maximum, has a feature that raises it. */
function withRoomForHope(before: Sheet, sheet: NewSheet): NewSheet {
  const { hope = 0, scars = before.scars, maxHope } = sheet;
  if (maxHope !== undefined || hope <= USUAL_HOPE) return sheet;
  return { ...sheet, maxHope: Math.min(MAX_HOPE, Math.max(before.maxHope, hope + scars)) };
}

function characterNamed(turn: Turn, name: string): Character | undefined {
  return turn.table.characters.find((character) => nameKey(character.name) === nameKey(name));
}

function changesBetween(before: Sheet, after: Sheet): SheetChange[] {
  const all: SheetChange[] = [
    ...PLAIN_FIELDS.map((field) => ({ field, from: before[field], to: after[field] })),
    ...TRAITS.map((field) => ({ field, from: before.traits[field], to: after.traits[field] })),
    ...TRACKS.flatMap((track) =>
      (['max', 'marked'] as const).map(
        (part): SheetChange => ({
          field: `${track}.${part}`,
          from: before[track][part],
          to: after[track][part],
        }),
      ),
    ),
  ];
  return all.filter(({ from, to }) => from !== to);
}

export function addCharacter(turn: Turn, { sheet }: Pick<CommandOf<'add-character'>, 'sheet'>): Verdict {
  if (turn.table.characters.length >= LIMITS.characters)
    return deny('too-many-characters', undefined, { max: LIMITS.characters });
  const character = rewritten(turn, { ...BLANK_SHEET, id: turn.nextId('c') }, withRoomForHope(BLANK_SHEET, sheet));
  if (!character.ok) return character;
  const member = turn.byGameMaster ? null : turn.context.actor.member;
  turn.tell({ type: 'character-added', character: character.value, member }, { rule: 'F1.1' });
}

function correct(turn: Turn, before: Character, wanted: SheetChanges): Verdict {
  const after = rewritten(turn, before, wanted);
  if (!after.ok) return after;
  const changes = changesBetween(before, after.value);
  if (changes.length > 0) turn.tell({ type: 'character-corrected', character: after.value, changes });
}

export function correctCharacter(turn: Turn, command: Omit<CommandOf<'correct-character'>, 'type'>): Verdict {
  const character = turn.ownCharacter(command.character);
  return character.ok ? correct(turn, character.value, command.changes) : character;
}

/** A difference and not a new value, so that two people marking at once both count. */
export function mark(turn: Turn, { character: id, track, by }: CommandOf<'mark'>): Verdict {
  const character = turn.ownCharacter(id);
  if (!character.ok) return character;
  const sheet = character.value;
  return correct(
    turn,
    sheet,
    track === 'hope' ? { hope: sheet.hope + by } : { [track]: { marked: sheet[track].marked + by } },
  );
}

/** One step for the whole party, as after a fight that was played on paper. */
export function setTracks(turn: Turn, { characters }: CommandOf<'set-tracks'>): Verdict {
  for (const { character, hope, ...marked } of characters) {
    const tracks = Object.fromEntries(TRACKS.map((track) => [track, { marked: marked[track] }]));
    const refused = correctCharacter(turn, { character, changes: { ...tracks, hope } });
    if (refused) return refused;
  }
}

export function importCharacters(turn: Turn, sheets: readonly NewSheet[]): Verdict {
  for (const sheet of sheets) {
    const known = characterNamed(turn, sheet.name);
    const refused = known ? correct(turn, known, withRoomForHope(known, sheet)) : addCharacter(turn, { sheet });
    if (refused) return refused;
  }
}

export function removeCharacter(turn: Turn, command: CommandOf<'remove-character'>): Verdict {
  const character = turn.anyCharacter(command.character);
  if (!character.ok) return character;
  if (turn.table.rest) return deny('not-in-a-rest');
  const who = personOf(character.value);
  const carried = turn.table.portions.filter(({ holder }) => holder === who.id);
  turn.tell({ type: 'character-removed', who });
  for (const portion of carried)
    turn.tell({ type: 'ingredient-passed', portion: revealedRef(portion), from: who, to: null }, { rule: 'F3.3' });
}

export function assignCharacter(turn: Turn, command: Omit<CommandOf<'assign-character'>, 'type'>): Verdict {
  const character = turn.anyCharacter(command.character);
  if (!character.ok) return character;
  const { member } = command;
  const player = turn.context.members.find(({ id, role }) => id === member && role !== 'spectator');
  if (member !== null && !player) return deny('no-such-player');
  if (member !== playerOf(turn.state, command.character))
    turn.tell({ type: 'character-assigned', who: personOf(character.value), member, memberName: player?.name ?? null });
}

export function claimCharacter(turn: Turn, { character }: CommandOf<'claim-character'>): Verdict {
  const { member } = turn.context.actor;
  const player = playerOf(turn.state, character);
  const name = characterAt(turn.table, character)?.name;
  if (name !== undefined && player !== null && player !== member) return deny('character-taken', undefined, { name });
  return assignCharacter(turn, { character, member });
}

/** A character whose player has left, or now only watches, can be claimed again. */
export function releaseAbandoned(turn: Turn): void {
  for (const { character, member } of turn.state.players) {
    const plays = turn.context.members.some(({ id, role }) => id === member && role !== 'spectator');
    if (!plays) assignCharacter(turn, { character, member: null });
  }
}
