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

/** The numbers in rules of our own are the standard pack's; a campaign may have changed them. */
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
