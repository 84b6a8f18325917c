import type { RuleChapter } from '../../rule-entry.ts';
import { cookbook, cooking } from './cooking.ts';
import { foraging, hunting, ingredients } from './ingredients.ts';
import { ownWay } from './own-way.ts';
import { properties } from './properties.ts';
import { rests, whenToCook } from './rests.ts';

export const feastRules: readonly RuleChapter[] = [
  rests,
  whenToCook,
  ingredients,
  hunting,
  foraging,
  cooking,
  cookbook,
  properties,
  ownWay,
];
