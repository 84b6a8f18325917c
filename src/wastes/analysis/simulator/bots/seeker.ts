import { distanceBetween, headingTo, type Point, samePoint } from '../../../model/grid.ts';
import type { OrderSheet } from '../../../model/orders.ts';
import type { Answer } from '../../../model/prompts.ts';
import { belongingsOf } from './belongings.ts';
import { type Bot, FATE, type MakeBot } from './bot.ts';
import { upkeep } from './careful.ts';
import { carefulAnswer, choiceSaying, convalescence, easyEffort, fearOf } from './caution.ts';
import { crafts, fillDay, type Outlook, untilSleep, workHere } from './chores.ts';
import { lighten, meal, nightFire } from './habits.ts';
import type { Look } from './look.ts';
import { braced } from './preparing.ts';
import { wantsOf } from './wants.ts';

/** What a player reads in the text of the standard pack's aim. */
const QUEST = { word: /lighthouse/, landmark: 'tower', wreck: 'ship', prize: 'lens', fuel: 6 };
const PRIZE_WORTH = 99;
const FARTHEST_ERRAND = 4;
const RESERVES = { food: 8, water: 7, fuel: 3, remedies: 1, walks: true };

function outlookOf(look: Look, arrived: boolean): Outlook {
  const has = belongingsOf(look);
  const wants = wantsOf(look, has, arrived ? { ...RESERVES, fuel: QUEST.fuel } : RESERVES);
  return { look, has, wants: (item) => (item === QUEST.prize ? PRIZE_WORTH : wants(item)), fear: fearOf(look) };
}

function heardOf({ rumours }: Look, wanted: string): Point | undefined {
  return rumours.find(({ landmark }) => landmark === wanted)?.at;
}

/** It stocks up where there is water, and elsewhere stays only for a day or two, since a Place soon wears out. */
function isTimeToGo({ look, has }: Outlook, stayed: number): boolean {
  if (look.stage('fatigue') >= 3) return false;
  const [meals, water] = [has.meals.length, look.units('water')];
  if (look.safeWater) return water >= 5 && has.dryFuel > 0 && (meals >= 7 || stayed >= 9);
  return stayed >= 2 || (meals > 1 && (has.dryFuel > 0 || stayed >= 1));
}

/**
 * Chooses the lighthouse, walks where its rumours point, and carries the lens back. It spends a Fate rather than go far
 * for it, and of safe possibilities takes the first.
 */
export const seeker: MakeBot = (pick): Bot => {
  let tower: Point | undefined;
  let setOut = 0;
  const isBack = (look: Look): boolean => !!look.counts[QUEST.prize] && !!tower && samePoint(tower, look.body.at);
  return {
    errand: (look) => (isBack(look) ? null : lighten(look, () => outlookOf(look, false).wants)),
    sheet(look): OrderSheet {
      if (look.place.landmark === QUEST.landmark) tower = look.body.at;
      const outlook = outlookOf(look, isBack(look));
      const { has } = outlook;
      const goal = (look.counts[QUEST.prize] && tower) || heardOf(look, tower ? QUEST.wreck : QUEST.landmark);
      const leg = goal && headingTo(look.body.at, goal);
      if (leg && convalescence(look, has).length === 0 && isTimeToGo(outlook, look.day - setOut - 1)) {
        setOut = look.day;
        return { leg, ...nightFire(look, true), ...meal(look, has) };
      }
      const chores = [...upkeep(outlook), ...workHere(outlook), ...crafts(outlook)];
      const actions = fillDay(look, braced(outlook, chores), easyEffort(look));
      return { actions: untilSleep(look, actions), ...nightFire(look, false), ...meal(look, has) };
    },
    answer(prompt, look): Answer {
      const errand = look.place.landmark === QUEST.landmark && !look.counts[QUEST.prize] && heardOf(look, QUEST.wreck);
      const tooFar = errand && distanceBetween(look.body.at, errand) > FARTHEST_ERRAND;
      if (tooFar && prompt.kind === 'scene' && prompt.fate) return FATE;
      return choiceSaying(QUEST.word, prompt) ?? carefulAnswer(prompt, outlookOf(look, false), pick);
    },
  };
};
