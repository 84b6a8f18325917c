import { type FeastTypes, feast } from '../../feast/game.ts';
import type { FeastCommand } from '../../feast/model/commands.ts';
import type { NewSheet } from '../../feast/model/schemas.ts';
import type { Language } from '../../game/language.ts';
import { feastDemoWords } from '../../text/feast/demo.ts';
import { feastRefusals } from '../../text/feast/refusals.ts';
import type { Demo, HostedGame } from '../hosted-game.ts';

export function hostedFeast(): HostedGame<FeastTypes> {
  return { game: feast, refusals: feastRefusals, demo };
}

/** A battered party in a long rest, with a known recipe in the pot: the first tap rolls it. */
function demo(language: Language): Demo<FeastTypes> {
  const words = feastDemoWords[language];
  const characters: NewSheet[] = [
    {
      name: words.ranger,
      gender: 'feminine',
      level: 2,
      traits: { agility: 3, finesse: 1, instinct: 2, knowledge: -1 },
      hp: { max: 6, marked: 4 },
      stress: { max: 6, marked: 3 },
      armor: { max: 3, marked: 1 },
    },
    {
      name: words.guardian,
      gender: 'masculine',
      level: 2,
      traits: { agility: 1, strength: 3, finesse: -1, presence: 1 },
      hp: { max: 8, marked: 6 },
      stress: { max: 6, marked: 2 },
      armor: { max: 5, marked: 4 },
      hope: 1,
    },
    {
      name: words.wizard,
      gender: 'feminine',
      level: 2,
      traits: { strength: -1, instinct: 1, presence: 1, knowledge: 3 },
      hp: { max: 5, marked: 2 },
      stress: { max: 7, marked: 5 },
      hope: 3,
    },
  ];
  const honey = { name: words.honey, flavors: { sweet: 2, bitter: 1 } };
  const tail = { name: words.tail, flavors: { salty: 2, savory: 1 } };
  const berries = { name: words.berries, flavors: { sweet: 1, sour: 2 } };
  const stew = [3, 2, 1, 2, 1, 0] as const;
  const lastTime = {
    rating: 13,
    tokens: 0,
    cooks: [words.ranger, words.guardian],
    ingredients: [honey, tail, berries],
  };
  // Characters and ingredients are numbered as they appear: c1 to c3, then i4 onwards.
  const commands: FeastCommand[] = [
    { type: 'import', recipes: [{ profile: stew, name: words.stew, method: words.method, cookings: [lastTime] }] },
    { type: 'grant', to: 'c1', ingredients: [honey] },
    { type: 'grant', to: 'c2', ingredients: [tail] },
    { type: 'grant', to: 'c3', ingredients: [berries, { name: words.moss, flavors: { weird: 1 } }] },
    {
      type: 'harvest',
      creature: { name: words.boar, hp: 7 },
      ingredients: [
        { name: words.ribs, flavors: { salty: 1, savory: 3 } },
        { name: words.lard, flavors: { salty: 2, bitter: 2 } },
      ],
    },
    { type: 'begin-rest', length: 'long' },
    { type: 'join-pot', characters: ['c1', 'c2', 'c3'] },
    { type: 'fill-pot', add: ['i4', 'i5', 'i6'] },
  ];
  return { name: words.campaign, setup: { cooking: true, characters }, commands };
}
