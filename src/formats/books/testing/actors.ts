// Actors of our own invention, in the shape that the Foundryborne system exports.

export function adversary(name: string, max: number | null, rest: object = {}) {
  const system = { tier: 2, resources: { hitPoints: { value: 3, max }, stress: { value: 0, max: 3 } } };
  return { name, type: 'adversary', system, items: [], effects: [], _stats: { systemId: 'daggerheart' }, ...rest };
}

export function effect(key: string, value: unknown, rest: object = {}, type = 'add') {
  return { transfer: true, disabled: false, system: { changes: [{ key: `system.${key}`, type, value }] }, ...rest };
}

export function item(type: string, system: object, ...effects: object[]) {
  return { name: type, type, system, effects };
}

export function character(items: object[], system: object = {}) {
  const traits = { agility: 2, strength: 1, finesse: 0, instinct: 1, presence: -1, knowledge: 0 };
  return {
    name: 'Ива',
    type: 'character',
    system: {
      resources: { hitPoints: { value: 2, max: null }, stress: { value: 1, max: null }, hope: { value: 4, max: null } },
      traits: Object.fromEntries(Object.entries(traits).map(([trait, value]) => [trait, { value }])),
      scars: 0,
      levelData: { level: { current: 1, changed: 1 }, levelups: {} },
      ...system,
    },
    items,
    effects: [],
  };
}
