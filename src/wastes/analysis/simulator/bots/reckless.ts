import { DIRECTIONS, type Direction, distanceBetween, headingTo, squareAround, stepFrom } from '../../../model/grid.ts';
import type { OrderSheet } from '../../../model/orders.ts';
import type { Answer } from '../../../model/prompts.ts';
import { stateBar } from '../../../rules/states.ts';
import { belongingsOf } from '../../../rules/worth/belongings.ts';
import { wantsOf } from '../../../rules/worth/wants.ts';
import type { PromptView } from '../../../view/types.ts';
import { type Bot, FATE, type MakeBot } from './bot.ts';
import { crafts, fillDay, houseChores, type Outlook, opportunity, untilSleep, workHere } from './chores.ts';
import { lighten, meal, nightFire } from './habits.ts';
import type { Look } from './look.ts';

const RESERVES = { food: 4, water: 4, fuel: 0, remedies: 0, walks: true };
const HARDEST_DAY = 4;
const FARTHEST_WATER = 3;

function outlookOf(look: Look): Outlook {
  const has = belongingsOf(look);
  return { look, has, wants: wantsOf(look, has, RESERVES), fear: -1 };
}

function nearestWater(look: Look): Direction | null {
  const here = look.body.at;
  const [nearest] = squareAround(here, FARTHEST_WATER)
    .filter((at) => look.seen(at)?.water && distanceBetween(here, at) <= FARTHEST_WATER)
    .sort((one, other) => distanceBetween(here, one) - distanceBetween(here, other));
  return nearest ? headingTo(here, nearest) : null;
}

/** By a State that rest may mend, as it does not mend Hunger or Thirst. */
function isStopped({ ruleset, body }: Look): boolean {
  const { fatigue, wounds, disease } = ruleset.roles;
  const mending = Object.entries(body.states).filter(([state]) => [fatigue, wounds, disease].includes(state));
  return stateBar(ruleset, Object.fromEntries(mending), 'hunt') !== null;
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
    const outlook = outlookOf(look);
    const { has } = outlook;
    const [water, thirst] = [look.units('water'), look.stage('thirst')];
    const stopped = isStopped(look);
    const fed = has.meals.length >= 2 + look.stage('hunger') && water >= 2 + thirst;
    const eating: OrderSheet = { ...(has.meals.length > 0 && { eat: has.meals.slice(0, 1) }), ...meal(look, has) };

    const options = fed && !stopped ? look.options : null;
    if (options && !options.leg) {
      const unseen = DIRECTIONS.filter((direction) => !look.seen(stepFrom(look.body.at, direction))?.visited);
      const ways = unseen.length > 0 ? unseen : DIRECTIONS;
      const double = look.stage('fatigue') === 0 && !options.double;
      return { leg: ways[pick(ways.length)], double, ...nightFire(look, true), ...eating };
    }
    const spring = thirst > 0 && water === 0 && !look.options.leg ? nearestWater(look) : null;
    if (spring) return { leg: spring, ...nightFire(look, true), ...eating };
    const supplied = has.meals.length > 0 && (look.safeWater || water > 0);
    const actions =
      stopped && supplied
        ? ([look.stage('wounds') > 0 && has.unitsWith('bandage') > 0 ? 'treat' : 'rest', 'rest'] as const)
        : fillDay(
            look,
            [...workHere(outlook), ...houseChores(outlook), ...crafts(outlook), ...opportunity(outlook)],
            HARDEST_DAY,
          );
    return { actions: untilSleep(look, actions), ...nightFire(look, false), ...eating };
  },
  answer: (prompt) => recklessAnswer(prompt, pick),
});
