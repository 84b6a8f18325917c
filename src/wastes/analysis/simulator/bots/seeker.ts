import { distanceBetween, headingTo, type Point } from '../../../model/grid.ts';
import type { OrderSheet } from '../../../model/orders.ts';
import type { Answer } from '../../../model/prompts.ts';
import { belongingsOf } from '../../../rules/worth/belongings.ts';
import { wantsOf } from '../../../rules/worth/wants.ts';
import { fearOf } from '../../../rules/worth/weighing.ts';
import type { PossibilityView, PromptView } from '../../../view/types.ts';
import { type Bot, FATE, type MakeBot } from './bot.ts';
import { upkeep } from './careful.ts';
import { carefulAnswer, choiceSaying, convalescence, easyEffort } from './caution.ts';
import { crafts, fillDay, type Outlook, opportunity, untilSleep, workHere } from './chores.ts';
import { lighten, meal, nightFire } from './habits.ts';
import type { Look } from './look.ts';
import { braced } from './preparing.ts';

/** What a player reads in the standard pack's aim, and in its keeper's log. */
const QUEST = { words: /lighthouse|sign the log/, landmark: 'tower', wreck: 'ship', prize: 'lens', last: 'lighting' };
const PRIZE_WORTH = 99;
const FARTHEST_ERRAND = 5;
const RESERVES = { food: 9, water: 9, fuel: 4, remedies: 1, walks: true };

/** Days' food and water beyond one for each Leg, since it will also stop to rest. */
const MARGIN = 3;
const LONGEST_STAY = 9;

function outlookOf(look: Look): Outlook {
  const has = belongingsOf(look);
  const wants = wantsOf(look, has, RESERVES);
  return { look, has, wants: (item) => (item === QUEST.prize ? PRIZE_WORTH : wants(item)), fear: fearOf(look) };
}

/** It rests and stocks up where there is water, and elsewhere stays a day at most, since a Place soon wears out. */
function isTimeToGo({ look, has }: Outlook, legs: number, stayed: number): boolean {
  if (look.stage('fatigue') >= 3 || convalescence(look, has).length > 0) return false;
  if (!look.safeWater) return has.dryFuel > 0 || stayed > 0;
  const days = Math.min(RESERVES.food, legs + MARGIN);
  const rested = look.stage('fatigue') <= 1 && !look.hardships.some(({ from }) => from <= look.day);
  const stocked = has.meals.length >= days && has.dryFuel >= 2;
  return look.units('water') >= days && ((rested && stocked) || stayed >= LONGEST_STAY);
}

/** The way that gives up the lens for the light: one that is open and safe, or else the one that a Fate buys. */
function lighting(prompt: PromptView): Answer | undefined {
  if (prompt.kind !== 'scene' || prompt.story !== QUEST.last) return undefined;
  const lights = ({ spend, bar, bold }: PossibilityView): boolean => !!spend?.[QUEST.prize] && !bar && !bold;
  const open = prompt.possibilities.find(lights);
  if (open) return { kind: 'choose', index: open.index };
  return prompt.forFate?.some(lights) ? FATE : undefined;
}

/**
 * Chooses the lighthouse, walks where its rumours point, and carries a lens back. It turns back for water in time, and
 * if the wreck is far it waits by the water for a Story to offer a lens.
 */
export const seeker: MakeBot = (pick): Bot => {
  let tower: Point | undefined;
  let spring: Point | undefined;
  let setOut = 0;

  function goalOf(look: Look): Point | undefined {
    const legsTo = (at: Point): number => distanceBetween(look.body.at, at);
    const heardOf = (wanted: string): Point | undefined => look.rumours.find(({ landmark }) => landmark === wanted)?.at;
    const wreck = heardOf(QUEST.wreck);
    const errand = wreck && legsTo(wreck) <= FARTHEST_ERRAND ? wreck : undefined;
    const goal = tower ? (look.counts[QUEST.prize] ? tower : errand) : heardOf(QUEST.landmark);
    const runsDry = goal && spring && look.units('water') < legsTo(goal) && legsTo(spring) < legsTo(goal);
    return goal && !runsDry ? goal : spring;
  }

  return {
    errand: (look) => lighten(look, () => outlookOf(look).wants),
    sheet(look): OrderSheet {
      const { at } = look.body;
      if (look.place.landmark === QUEST.landmark) tower = at;
      if (look.safeWater) spring = at;
      const outlook = outlookOf(look);
      const { has } = outlook;
      const goal = goalOf(look);
      const leg = goal && headingTo(at, goal);
      if (leg && isTimeToGo(outlook, distanceBetween(at, goal), look.day - setOut - 1)) {
        setOut = look.day;
        return { leg, ...nightFire(look, true), ...meal(look, has) };
      }
      const chores = [...upkeep(outlook), ...workHere(outlook), ...crafts(outlook), ...opportunity(outlook)];
      const actions = fillDay(look, braced(outlook, chores), easyEffort(look));
      return { actions: untilSleep(look, actions), ...nightFire(look, false), ...meal(look, has) };
    },
    answer: (prompt, look) =>
      lighting(prompt) ?? choiceSaying(QUEST.words, prompt) ?? carefulAnswer(prompt, outlookOf(look), pick),
  };
};
