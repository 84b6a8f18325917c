import { DIRECTIONS, type Direction, keyOf, type PlaceKey, stepFrom } from '../../../model/grid.ts';
import type { OrderSheet, WrittenAction } from '../../../model/orders.ts';
import { belongingsOf } from './belongings.ts';
import type { Bot, Look, MakeBot } from './bot.ts';
import { stagesOf } from './bot.ts';
import { upkeep } from './careful.ts';
import { carefulAnswer, convalescence, easyEffort, fearOf } from './caution.ts';
import { type Chore, crafts, fillDay, type Outlook, wantsOf, workHere } from './chores.ts';
import { lighten, meal, nightFire } from './habits.ts';

const RESERVES = { food: 5, water: 4, fuel: 3, remedies: 1, walks: true };
const ROOM_FOR_FINDS = 60;
const TRAVEL_WORTH = 2.5;

function outlookOf(look: Look): Outlook {
  const has = belongingsOf(look);
  return { look, has, wants: wantsOf(look, has, RESERVES, new Map()), fear: fearOf(look) };
}

/** Unhurt, with food and a fire for tonight. It fills its skins before it leaves water, and walks on to find more. */
function isFitToWalk({ look: { me, here, pack }, has }: Outlook): boolean {
  const { wounds, hunger } = stagesOf(me, pack);
  if (!here.water && me.options.water === 0) return true;
  return wounds === 0 && has.meals.length > hunger && has.dryFuel > 0 && (!here.water || me.options.water >= 3);
}

/** The least trodden road, and of those the one that runs the long road's way. */
function wayOn({ view, me, here }: Look, trodden: ReadonlyMap<PlaceKey, number>): Direction | undefined {
  const keyTo = (direction: Direction): PlaceKey => keyOf(stepFrom(here.at, direction));
  const turn = (direction: Direction): number =>
    view.road ? Math.abs(((DIRECTIONS.indexOf(direction) - DIRECTIONS.indexOf(view.road) + 6) % 4) - 2) : 0;
  const costOf = (direction: Direction): number => 1.5 * (trodden.get(keyTo(direction)) ?? 0) + turn(direction);
  return DIRECTIONS.filter((direction) => me.nearby[keyTo(direction)]?.terrain === 'road').sort(
    (one, other) => costOf(one) - costOf(other),
  )[0];
}

/** As careful in Stories and Battles, but it walks the long road, living off the roadside, and stays at its end. */
export const pilgrim: MakeBot = (pick): Bot => {
  const trodden = new Map<PlaceKey, number>();
  return {
    errand: (look) => lighten(look, () => outlookOf(look).wants, ROOM_FOR_FINDS),
    sheet(look): OrderSheet {
      const { here, pack } = look;
      const outlook = outlookOf(look);
      const { has } = outlook;
      const arrived = here.place.landmark !== undefined && pack.landmarks[here.place.landmark]?.roadEnd;
      const way = arrived ? undefined : wayOn(look, trodden);
      const resting = convalescence(look, has);
      if (way && !resting && here.place.terrain !== 'road')
        return { leg: way, ...nightFire(look, true), ...meal(look, has) };

      const onward: Chore[] =
        way && isFitToWalk(outlook) ? [{ actions: [{ travel: way }], effort: 1, worth: TRAVEL_WORTH }] : [];
      const planned =
        resting ?? fillDay([...upkeep(outlook), ...workHere(outlook), ...crafts(outlook), ...onward], easyEffort(look));
      // The work was weighed for this Place, so it comes before the walk.
      const isWalk = (action: WrittenAction): number => Number(typeof action === 'object' && 'travel' in action);
      const actions = planned.toSorted((one, other) => isWalk(one) - isWalk(other));
      const leaving = actions.some(isWalk);
      if (way && leaving) {
        const key = keyOf(stepFrom(here.at, way));
        trodden.set(key, (trodden.get(key) ?? 0) + 1);
      }
      return { actions: [...actions, 'sleep'], ...nightFire(look, leaving), ...meal(look, has) };
    },
    answer: (prompt, look) => carefulAnswer(prompt, look, pick),
  };
};
