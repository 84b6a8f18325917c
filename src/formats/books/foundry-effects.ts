import { isFields } from '../../game/fields.ts';
import { valueAt } from '../schema-check.ts';

// How the Foundryborne `daggerheart` system applies its Active Effects, as far as a file alone can tell.
// Undefined always means "the file does not say", and becomes a question.

/** One change of an effect that is in force. */
export interface Change {
  readonly key: string;
  readonly type: string;
  readonly value: unknown;
  readonly priority: number;
  /** It hangs on something outside the file, such as the distance to a foe. */
  readonly conditional: boolean;
  /** The item that carries it, which a formula calls `ITEM.`. */
  readonly item: unknown;
}

/** Foundry 13 numbers these; 14 names them. */
const MODES = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override'];

const OPERATIONS = new Map<string, (current: number, value: number) => number>([
  ['add', (current, value) => current + value],
  ['subtract', (current, value) => current - value],
  ['multiply', (current, value) => current * value],
  ['downgrade', Math.min],
  ['upgrade', Math.max],
  ['override', (_, value) => value],
]);

const SUBCLASS_STAGES = ['foundation', 'specialization', 'mastery'];

export function at(root: unknown, path: string): unknown {
  return valueAt(root, path.split('.'));
}

export function listAt(root: unknown, path: string): readonly unknown[] {
  const value = at(root, path);
  if (Array.isArray(value)) return value;
  return isFields(value) ? Object.values(value) : [];
}

export function integerOf(value: unknown): number | undefined {
  const isInteger = (typeof value === 'number' || typeof value === 'string') && /^\s*[+-]?\d{1,6}\s*$/.test(`${value}`);
  return isInteger ? Number(value) : undefined;
}

/** The number at a path, or `initial` where the system has stored none. */
export function integerAt(root: unknown, path: string, initial?: number): number | undefined {
  return integerOf(at(root, path) ?? initial);
}

export function sumOf(parts: readonly (number | undefined)[]): number | undefined {
  return parts.includes(undefined) ? undefined : (parts as number[]).reduce((sum, part) => sum + part, 0);
}

export function itemsOf(actor: unknown, type: string): unknown[] {
  return listAt(actor, 'items').filter((item) => at(item, 'type') === type);
}

/** Says of each of an actor's items whether its effects count: worn, in the loadout, or unlocked. */
function activeItems(actor: unknown): unknown[] {
  const items = listAt(actor, 'items');
  const subclasses = itemsOf(actor, 'subclass');
  const stageOf = (isMulticlass: boolean): number =>
    integerAt(
      subclasses.find((item) => Boolean(at(item, 'system.isMulticlass')) === isMulticlass),
      'system.featureState',
    ) ?? 0;
  const stages = { own: stageOf(false), multiclass: stageOf(true) };
  const loadout = new Map<unknown, number>();
  for (const item of items.filter((each) => !at(each, 'system.inVault'))) {
    loadout.set(at(item, 'system.domain'), (loadout.get(at(item, 'system.domain')) ?? 0) + 1);
  }
  return items.filter((item) => {
    const type = at(item, 'type');
    const system = at(item, 'system');
    if (type === 'weapon' || type === 'armor') return at(system, 'equipped') === true;
    if (type === 'domainCard') {
      const isTouched = (loadout.get(at(system, 'domain')) ?? 0) >= (integerAt(system, 'domainTouched') ?? 0);
      return isTouched && (!at(system, 'inVault') || at(system, 'vaultActive') === true);
    }
    if ((at(system, 'granter.type') ?? at(system, 'originItemType')) !== 'subclass') return true;
    const stage = SUBCLASS_STAGES.indexOf((at(system, 'granter.identifier') ?? at(system, 'identifier')) as string) + 1;
    const isMulticlass = at(system, 'granter.multiclass') ?? at(system, 'multiclassOrigin');
    return stage > 0 && stage <= (isMulticlass ? stages.multiclass : stages.own);
  });
}

export function changesOf(actor: unknown): Change[] {
  const carried = activeItems(actor).flatMap((item) =>
    listAt(item, 'effects').flatMap((effect) => (at(effect, 'transfer') === false ? [] : { effect, item })),
  );
  return [...listAt(actor, 'effects').map((effect) => ({ effect, item: undefined })), ...carried]
    .filter(({ effect }) => !at(effect, 'disabled') && !at(effect, 'duration.expired'))
    .flatMap(({ effect, item }) => {
      const range = at(effect, 'system.rangeDependence');
      const conditional =
        (isFields(range) && range.enabled !== false) || listAt(effect, 'system.conditionals').length > 0;
      const own = listAt(effect, 'system.changes');
      return (own.length > 0 ? own : listAt(effect, 'changes')).map((change): Change => {
        const [key, named] = [at(change, 'key'), at(change, 'type')];
        const type = typeof named === 'string' ? named : (MODES[integerAt(change, 'mode') ?? 2] ?? 'custom');
        const priority = integerAt(change, 'priority') ?? (type === 'subtract' ? 20 : MODES.indexOf(type) * 10);
        return {
          key: typeof key === 'string' ? key : '',
          type,
          value: at(change, 'value'),
          priority,
          conditional,
          item,
        };
      });
    })
    .sort((a, b) => a.priority - b.priority);
}

/** Works out a sum such as `ITEM.@system.tier + @system.traits.strength.value`. The system runs formulas as code; we never do. */
export function evaluate(
  formula: unknown,
  known: ReadonlyMap<string, number | undefined>,
  item: unknown,
): number | undefined {
  if (typeof formula !== 'string') return integerOf(formula);
  const terms = formula.replace(/\s+/g, '').split(/(?=[+-])/);
  return sumOf(
    terms.map((term) => {
      const [, sign, ofItem, name = ''] = /^([+-]?)(item\.)?@(?:system\.)?(.+)$/i.exec(term) ?? [];
      const named = ofItem ? integerAt(item, `system.${name}`) : known.get(name);
      const value = name ? named : integerOf(term);
      return sign === '-' && value !== undefined ? -value : value;
    }),
  );
}

export function applyChanges(
  base: number | undefined,
  changes: readonly Change[],
  known: ReadonlyMap<string, number | undefined> = new Map(),
): number | undefined {
  return changes.reduce<number | undefined>((current, { type, value: formula, conditional, item }) => {
    const value = conditional ? undefined : evaluate(formula, known, item);
    if (value === undefined || type === 'override') return value;
    return current === undefined ? undefined : OPERATIONS.get(type)?.(current, value);
  }, base);
}
