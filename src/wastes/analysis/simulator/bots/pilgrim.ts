import { DIRECTIONS, type Direction, keyOf, type PlaceKey, stepFrom } from '../../../model/grid.ts';
import type { OrderSheet, WrittenAction } from '../../../model/orders.ts';
import { belongingsOf } from '../../../rules/worth/belongings.ts';
import { WALKERS_RESERVES, wantsOf } from '../../../rules/worth/wants.ts';
import { fearOf } from '../../../rules/worth/weighing.ts';
import type { Bot, MakeBot } from './bot.ts';
import { upkeep } from './careful.ts';
import { carefulAnswer, choiceSaying, convalescence, easyEffort } from './caution.ts';
import { type Chore, crafts, fillDay, houseChores, type Outlook, opportunity, untilSleep, workHere } from './chores.ts';
import { lighten, meal, nightFire } from './habits.ts';
import type { Look } from './look.ts';
import { braced } from './preparing.ts';

/** What a player reads in the standard pack's choice of an aim. */
const AIM = /road’s end/;
const ROOM_FOR_FINDS = 60;
const STRETCH_WORTHS = [4, 2.5];

function outlookOf(look: Look): Outlook {
  const has = belongingsOf(look);
  return { look, has, wants: wantsOf(look, has, WALKERS_RESERVES), fear: fearOf(look) };
}

/** It stocks up where there is water. Elsewhere it walks whenever it can, since a Place soon wears out and the next is fresh. */
function isFitToWalk({ look, has }: Outlook): boolean {
  const water = look.units('water');
  const supplied = has.meals.length > look.stage('hunger') && has.dryFuel > 0 && look.stage('wounds') === 0;
  return !look.safeWater || (water >= 3 && (supplied || look.wear('gather') > 1));
}

/** The least trodden road, and of those the one that runs the long road's way. */
function wayOn(look: Look, trodden: ReadonlyMap<PlaceKey, number>): Direction | undefined {
  const { body, road } = look;
  const turn = (direction: Direction): number =>
    Math.abs(((DIRECTIONS.indexOf(direction) - DIRECTIONS.indexOf(road) + 6) % 4) - 2);
  const costOf = (direction: Direction): number =>
    1.5 * (trodden.get(keyOf(stepFrom(body.at, direction))) ?? 0) + turn(direction);
  return DIRECTIONS.filter((direction) => look.seen(stepFrom(body.at, direction))?.terrain === 'road').sort(
    (one, other) => costOf(one) - costOf(other),
  )[0];
}

/** As careful in Stories and Battles, but it walks the long road, living off the roadside, and stays at its end. */
export const pilgrim: MakeBot = (pick): Bot => {
  const trodden = new Map<PlaceKey, number>();
  return {
    errand: (look) => lighten(look, () => outlookOf(look).wants, ROOM_FOR_FINDS),
    sheet(look): OrderSheet {
      const { place, pack } = look;
      const outlook = outlookOf(look);
      const { has } = outlook;
      const arrived = place.landmark !== undefined && pack.landmarks[place.landmark]?.roadEnd;
      const way = arrived ? undefined : wayOn(look, trodden);
      if (way && convalescence(look, has).length === 0 && place.terrain !== 'road')
        return { leg: way, ...nightFire(look, true), ...meal(look, has) };

      // The second stretch is walked on trust: where the road bends, it becomes a Rest.
      const onward: Chore[] =
        way && isFitToWalk(outlook) ? STRETCH_WORTHS.map((worth) => ({ actions: [{ travel: way }], worth })) : [];
      const chores = [
        ...upkeep(outlook),
        ...workHere(outlook),
        ...houseChores(outlook),
        ...crafts(outlook),
        ...opportunity(outlook),
        ...onward,
      ];
      const planned = fillDay(look, braced(outlook, chores), easyEffort(look));
      // The work was weighed for this Place, so it comes before the walk.
      const isWalk = (action: WrittenAction): number => Number(typeof action === 'object' && 'travel' in action);
      const actions = planned.toSorted((one, other) => isWalk(one) - isWalk(other));
      const leaving = actions.some(isWalk);
      if (way && leaving) {
        const key = keyOf(stepFrom(look.body.at, way));
        trodden.set(key, (trodden.get(key) ?? 0) + 1);
      }
      return { actions: untilSleep(look, actions), ...nightFire(look, leaving), ...meal(look, has) };
    },
    answer: (prompt, look) => choiceSaying(AIM, prompt) ?? carefulAnswer(prompt, outlookOf(look), pick),
  };
};
