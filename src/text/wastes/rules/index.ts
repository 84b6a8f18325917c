import type { RuleChapter } from '../../rule-entry.ts';
import { battle } from './battle.ts';
import { day } from './day.ts';
import { dice } from './dice.ts';
import { fate } from './fate.ts';
import { fire } from './fire.ts';
import { roles } from './roles.ts';
import { states } from './states.ts';
import { stories } from './stories.ts';
import { travel } from './travel.ts';
import { work } from './work.ts';

/** The text that every campaign shares. `referenceOf` fills in its `{numbers}`, and adds what the Ruleset says. */
export const wastesRules: readonly RuleChapter[] = [
  roles,
  dice,
  day,
  states,
  fire,
  work,
  travel,
  battle,
  stories,
  fate,
];
