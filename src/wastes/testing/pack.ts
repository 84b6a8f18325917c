import { standardPack } from '../../formats/wastes-pack/standard.ts';
import { type Pack, packSchema, STANDARD_TERRAINS } from '../ruleset/index.ts';

const standard = standardPack();

const work = {
  gather: {
    finds: [
      { from: 3, items: { water: 1 } },
      { from: 5, items: { roots: 2 } },
    ],
  },
  hunt: { finds: [{ from: 4, items: { meat: 2 } }], battle: 6 },
  extract: { finds: [{ from: 2, items: { wood: 2 } }] },
};

const creature = (traits: string[], more = {}) => ({ name: traits[0] ?? 'beast', toughness: 3, traits, ...more });

/** The standard items and rule numbers, with small fixed content, so that tuning the standard pack breaks no rule's test. */
export const TEST_PACK: Pack = packSchema.parse({
  ...standard,
  options: undefined,
  hardships: undefined,
  opportunities: undefined,
  kit: {},
  items: {
    ...standard.items,
    lamp: { name: 'lamp', weight: 3, light: 'lasting' },
    axe: { name: 'axe', weight: 30, weapon: 2, tool: { extract: 2 } },
    dart: { name: 'dart', weight: 3, thrown: 1 },
    sledge: { name: 'sledge', weight: 0, carries: 150 },
  },
  terrains: Object.fromEntries(
    STANDARD_TERRAINS.map((id) => [id, { ...standard.terrains[id], work, recoveryDays: 2 }]),
  ),
  recipes: {
    torch: { makes: 'torch', count: 2, from: { wood: 1 } },
    axe: { makes: 'axe', from: { stone: 1 }, needs: { property: 'iron' } },
    lamp: { makes: 'lamp', from: { stone: 1 }, rare: true },
  },
  structures: {
    hut: { name: 'hut', steps: 2, cost: { wood: 2 }, warm: true },
    palisade: { name: 'palisade', steps: 1, cost: { wood: 1 }, guards: true },
    catcher: { name: 'catcher', steps: 1, cost: { wood: 1 }, yields: { water: 2 } },
    rack: { name: 'rack', steps: 1, cost: { wood: 1 }, converts: { from: 'meat', to: 'dried-meat', count: 2 } },
  },
  creatures: {
    wolf: creature([], { habitat: ['plain'], loot: { bandage: 1 } }),
    bear: creature([], { toughness: 9, deadly: true }),
    ...Object.fromEntries(
      ['ambush', 'venom', 'armoured', 'swift', 'timid', 'thief', 'frenzied', 'fire-shy'].map((trait) => [
        trait,
        creature([trait]),
      ]),
    ),
  },
  landmarks: { well: { name: 'well', terrain: ['plain'], water: true } },
  settlers: { tihon: { name: 'Тихон', gender: 'masculine' } },
  stories: {},
  aims: {
    hearth: {
      title: 'A hearth',
      text: 'Settle.',
      steps: [{ text: 'Shelter', when: { shelter: true } }],
      ending: 'They stayed.',
    },
  },
  deeds: {},
});
