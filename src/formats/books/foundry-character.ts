import {
  hopeLimit,
  MAX_HOPE,
  MAX_LEVEL,
  MAX_MOVES,
  MAX_TRACK,
  MAX_TRAIT,
  TRAITS,
  type Trait,
  tierOfLevel,
  USUAL_HOPE,
} from '../../feast/model/character.ts';
import type { NewSheet } from '../../feast/model/schemas.ts';
import { isFields } from '../../game/fields.ts';
import { likelyGender } from '../../game/likely-gender.ts';
import {
  applyChanges,
  at,
  type Change,
  changesOf,
  evaluate,
  integerAt,
  itemsOf,
  listAt,
  sumOf,
} from './foundry-effects.ts';

export type SheetField =
  | Trait
  | 'level'
  | `${'hp' | 'stress' | 'armor'}${'' | 'Marked'}`
  | 'hope'
  | 'maxHope'
  | 'scars'
  | 'moves'
  | 'longMoves';

export type SheetNumbers = Readonly<Partial<Record<SheetField, number | undefined>>>;

/** A character as far as the file tells. */
export interface CharacterDraft {
  readonly name: string;
  readonly numbers: SheetNumbers;
}

const TRACK = [0, MAX_TRACK] as const;
const TRAIT_RANGES = Object.fromEntries(TRAITS.map((trait) => [trait, [-MAX_TRAIT, MAX_TRAIT]]));

export const FIELD_RANGES: Readonly<Record<SheetField, readonly [min: number, max: number]>> = {
  level: [1, MAX_LEVEL],
  ...(TRAIT_RANGES as Record<Trait, [number, number]>),
  hp: [1, MAX_TRACK],
  hpMarked: TRACK,
  stress: [1, MAX_TRACK],
  stressMarked: TRACK,
  armor: TRACK,
  armorMarked: TRACK,
  hope: [0, MAX_HOPE],
  maxHope: [1, MAX_HOPE],
  scars: [0, MAX_HOPE],
  moves: [1, MAX_MOVES],
  longMoves: [0, MAX_MOVES],
};

const BASE_STRESS = 6;
const BASE_MOVES = 2;

type Derive = (key: string, base: number | undefined) => number | undefined;

/**
 * Level-ups are added to the stored numbers only if the world automates them, and the file does not hold that
 * setting. Automation leaves traces, though: it records which traits and cards were picked.
 */
function levelUpsOf(system: unknown): { picks(type: string): unknown[]; readonly automated: boolean } {
  const levels = listAt(system, 'levelData.levelups');
  const selections = levels.flatMap((level) => listAt(level, 'selections'));
  return {
    picks: (type) => selections.filter((selection) => at(selection, 'type') === type),
    automated:
      selections.some((selection) => listAt(selection, 'data').length > 0) ||
      levels.some((level) => listAt(level, 'achievements.domainCards').length > 0),
  };
}

/** The stored maximum, raised by level-ups. If it was also raised by hand, they may be counted in it already. */
function raisedMaximum(system: unknown, resource: string, pick: string, initial: number): number | undefined {
  const { picks, automated } = levelUpsOf(system);
  const stored = integerAt(system, `resources.${resource}.max`, initial);
  if (!automated && stored !== initial && picks(pick).length > 0) return undefined;
  return sumOf([stored, ...picks(pick).map((selection) => integerAt(selection, 'value', 1))]);
}

function armorOf(
  actor: unknown,
  changes: readonly Change[],
  known: ReadonlyMap<string, number | undefined>,
): SheetNumbers {
  const worn = at(
    itemsOf(actor, 'armor').find((item) => at(item, 'system.equipped')),
    'system',
  );
  const extras = changes.filter(
    ({ type, value }) => type === 'armor' && at(value, 'interaction') !== (worn ? 'inactive' : 'active'),
  );
  // Before version 2 of the system these were `baseScore` and `marks.value`.
  const score = worn ? (integerAt(worn, 'armor.max') ?? integerAt(worn, 'baseScore')) : 0;
  const marks = integerAt(worn, 'armor.current') ?? integerAt(worn, 'marks.value', 0);
  const added = extras.map(({ value, conditional, item }) =>
    conditional ? undefined : evaluate(at(value, 'max'), known, item),
  );
  const scoreChanges = changes.filter(({ key }) => key === 'system.armorScore' || key === 'system.armorScore.max');
  return {
    armor: applyChanges(sumOf([score, ...added]), scoreChanges, known),
    armorMarked: sumOf([marks, ...extras.map(({ value }) => integerAt(value, 'current', 0))]),
  };
}

/** Derives a sheet as the system does when it loads an actor. */
export function characterNumbers(actor: unknown): SheetNumbers {
  const system = at(actor, 'system');
  const changes = changesOf(actor);
  const level = integerAt(system, 'levelData.level.current');
  const known = new Map([
    ['level', level],
    ['levelData.level.current', level],
    ['tier', level === undefined ? undefined : tierOfLevel(level)],
  ]);
  const derive: Derive = (key, base) =>
    applyChanges(
      base,
      changes.filter((change) => change.key === `system.${key}`),
      known,
    );

  const raised = levelUpsOf(system)
    .picks('trait')
    .flatMap((selection) => listAt(selection, 'data'));
  const traits = TRAITS.map((trait) => {
    const key = `traits.${trait}.value`;
    const base = sumOf([integerAt(system, key), raised.filter((picked) => picked === trait).length]);
    return [trait, derive(key, base)] as const;
  });
  for (const [trait, value] of traits) known.set(`traits.${trait}.value`, value);

  const ownClass = itemsOf(actor, 'class').find((item) => !at(item, 'system.isMulticlass'));
  const hp = sumOf([integerAt(ownClass, 'system.hitPoints'), raisedMaximum(system, 'hitPoints', 'hitPoint', 0)]);
  const restBonus = (kind: string): number | undefined =>
    derive(`bonuses.rest.shortRest.${kind}`, integerAt(system, `bonuses.rest.shortRest.${kind}`, 0));
  const storedScars = at(system, 'scars');
  const scars = derive(
    'scars',
    isFields(storedScars) ? Object.keys(storedScars).length : integerAt(system, 'scars', 0),
  );
  const hope = integerAt(system, 'resources.hope.value');
  // F1.1: the world's own maximum is not in the file, but Hope held past the usual one shows that it is raised.
  const shown = hope !== undefined && hope > USUAL_HOPE ? hope + (scars ?? 0) : 0;
  const maxHope = derive('resources.hope.max', Math.max(USUAL_HOPE, integerAt(system, 'resources.hope.max') ?? 0));
  return {
    level,
    ...Object.fromEntries(traits),
    hp: derive('resources.hitPoints.max', hp),
    hpMarked: integerAt(system, 'resources.hitPoints.value'),
    stress: derive('resources.stress.max', raisedMaximum(system, 'stress', 'stress', BASE_STRESS)),
    stressMarked: integerAt(system, 'resources.stress.value'),
    ...armorOf(actor, changes, known),
    hope,
    maxHope: maxHope && Math.max(maxHope, shown),
    scars,
    moves: sumOf([BASE_MOVES, restBonus('shortMoves'), restBonus('longMoves')]),
    longMoves: restBonus('longMoves'),
  };
}

/** What must be asked: the numbers that are unknown, or that no sheet can hold. */
export function questionsOf({ numbers }: CharacterDraft): SheetField[] {
  return (Object.keys(FIELD_RANGES) as SheetField[]).filter((field) => {
    const value = numbers[field] ?? Number.NaN;
    return !(Number.isInteger(value) && value >= FIELD_RANGES[field][0] && value <= FIELD_RANGES[field][1]);
  });
}

/** The whole sheet, once no question is left. Marks past a maximum are cut, as Foundry shows them. */
export function sheetOf(draft: CharacterDraft, answers: SheetNumbers = {}): NewSheet | undefined {
  const numbers = { ...draft.numbers, ...answers };
  if (questionsOf({ ...draft, numbers }).length > 0) return undefined;
  const n = numbers as Record<SheetField, number>;
  const track = (max: number, marked: number): { max: number; marked: number } => ({
    max,
    marked: Math.min(max, marked),
  });
  return {
    name: draft.name,
    gender: likelyGender(draft.name),
    level: n.level,
    traits: Object.fromEntries(TRAITS.map((trait) => [trait, n[trait]])),
    hp: track(n.hp, n.hpMarked),
    stress: track(n.stress, n.stressMarked),
    armor: track(n.armor, n.armorMarked),
    hope: Math.min(n.hope, hopeLimit(n)),
    // The usual maximum is only assumed, and must not undo one that was raised on the sheet.
    ...(n.maxHope !== USUAL_HOPE && { maxHope: n.maxHope }),
    scars: n.scars,
    moves: n.moves,
    longMoves: Math.min(n.longMoves, n.moves),
  };
}
