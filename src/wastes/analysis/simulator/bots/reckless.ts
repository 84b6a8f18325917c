import { DIRECTIONS, type Direction, distanceBetween, headingTo, keyOf, stepFrom } from '../../../model/grid.ts';
import type { OrderSheet } from '../../../model/orders.ts';
import type { Answer } from '../../../model/prompts.ts';
import type { PromptView } from '../../../view/types.ts';
import { belongingsOf } from './belongings.ts';
import { type Bot, FATE, type Look, type MakeBot, stagesOf } from './bot.ts';
import { crafts, fillDay, type Outlook, wantsOf, workHere } from './chores.ts';
import { lighten, meal, nightFire } from './habits.ts';

const RESERVES = { food: 4, water: 4, fuel: 0, remedies: 0, walks: true };
const HARDEST_DAY = 4;
const FARTHEST_WATER = 3;

function outlookOf(look: Look): Outlook {
  const has = belongingsOf(look);
  return { look, has, wants: wantsOf(look, has, RESERVES, new Map()), fear: -1 };
}

function nearestWater({ me, here }: Look): Direction | null {
  const [nearest] = Object.values(me.nearby)
    .filter(({ water, at }) => water && distanceBetween(here.at, at) <= FARTHEST_WATER)
    .sort((one, other) => distanceBetween(here.at, one.at) - distanceBetween(here.at, other.at));
  return nearest ? headingTo(here.at, nearest.at) : null;
}

function recklessAnswer(prompt: PromptView, pick: (options: number) => number): Answer {
  if (prompt.kind === 'move') return prompt.moves.strike ? { kind: 'standing' } : { kind: 'move', move: 'strike' };
  if (prompt.kind === 'death') return prompt.fate && prompt.result === 'dead' ? FATE : { kind: 'accept' };
  if (prompt.kind !== 'scene') return { kind: 'accept' };
  const open = prompt.possibilities.filter(({ bar, fate }) => !bar && !fate);
  const risky = [open.filter(({ bold }) => bold), open.filter(({ chance }) => chance), open].find(
    (some) => some.length > 0,
  );
  const chosen = risky?.[pick(risky.length)];
  return chosen ? { kind: 'choose', index: chosen.index } : { kind: 'standing' };
}

/**
 * Feeds itself, and takes every risk. It walks into unseen country whenever it has two days' food and water, whatever
 * the ground, and turns back only for water; takes the boldest possibility; never flees; lights a fire only if it happens to have wood, and otherwise
 * eats raw; and rests or dresses a Wound only when a State stops it from hunting. It does spend Fate to live.
 */
export const reckless: MakeBot = (pick): Bot => ({
  errand: (look) => lighten(look, () => outlookOf(look).wants),
  sheet(look): OrderSheet {
    const { me, here, pack } = look;
    const outlook = outlookOf(look);
    const { has } = outlook;
    const { fatigue, wounds, disease, hunger, thirst } = stagesOf(me, pack);
    const stopped = Math.max(fatigue, wounds, disease) >= pack.rules.noHeavyStage;
    const fed = has.meals.length >= 2 + hunger && me.options.water >= 2 + thirst;
    const eating: OrderSheet = { ...(has.meals.length > 0 && { eat: has.meals.slice(0, 1) }), ...meal(look, has) };

    if (fed && !stopped && !me.options.leg) {
      const unseen = DIRECTIONS.filter((direction) => !me.nearby[keyOf(stepFrom(here.at, direction))]?.visited);
      const ways = unseen.length > 0 ? unseen : DIRECTIONS;
      const double = fatigue === 0 && !me.options.double;
      return { leg: ways[pick(ways.length)], double, ...nightFire(look, true), ...eating };
    }
    const spring = thirst > 0 && me.options.water === 0 && !me.options.leg ? nearestWater(look) : null;
    if (spring) return { leg: spring, ...nightFire(look, true), ...eating };
    const supplied = has.meals.length > 0 && (here.water || me.options.water > 0);
    const actions =
      stopped && supplied
        ? ([wounds > 0 && has.unitsWith('bandage') > 0 ? 'treat' : 'rest', 'rest'] as const)
        : fillDay([...workHere(outlook), ...crafts(outlook)], HARDEST_DAY);
    return { actions: [...actions, 'sleep'], ...nightFire(look, false), ...eating };
  },
  answer: (prompt) => recklessAnswer(prompt, pick),
});
