import { hardshipCard } from './ahead.ts';
import { placeCard, thingsCard, wandererCard } from './belongings.ts';
import type { Card, Screen, ScreenOf, ScreenParams } from './card.ts';
import { deskCard } from './desk.ts';
import { aimsCard, fateCard, standingCard } from './fate.ts';
import { makingCard } from './making.ts';
import { mapCard, routeCard } from './map.ts';
import { promptCard } from './prompts.ts';
import { rulingCard } from './rulings.ts';
import type { Player, Seat } from './seat.ts';
import { sheetCard } from './sheet.ts';
import { actionCard, fireCard, legCard, mealsCard, variantsCard } from './sheet-parts.ts';
import { newcomerCard, todayCard } from './today.ts';
import { typedCard } from './typed.ts';

type OfWanderer = Exclude<keyof ScreenParams, 'today' | 'desk' | 'ruling' | 'newcomer'>;

/** A screen that no longer applies gives nothing. */
const SCREENS: { readonly [Name in OfWanderer]: (player: Player, screen: ScreenOf<Name>) => Card | undefined } = {
  prompt: promptCard,
  sheet: sheetCard,
  typed: typedCard,
  action: actionCard,
  variants: variantsCard,
  leg: legCard,
  fire: fireCard,
  meals: mealsCard,
  wanderer: wandererCard,
  place: placeCard,
  making: makingCard,
  hardship: hardshipCard,
  things: thingsCard,
  map: mapCard,
  route: routeCard,
  fate: fateCard,
  standing: standingCard,
  aims: aimsCard,
};

/** An old button may ask for what is past, and then gets the present. */
export function cardOf(seat: Seat, screen: Screen): Card {
  if (screen.name === 'desk') return deskCard(seat);
  if (screen.name === 'ruling') return rulingCard(seat, screen) ?? todayCard(seat);
  if (screen.name === 'newcomer') return newcomerCard(seat, screen);
  const { me } = seat;
  if (screen.name === 'today' || !me) return todayCard(seat);
  const draw = SCREENS[screen.name] as (player: Player, screen: Screen) => Card | undefined;
  return draw({ ...seat, me }, screen) ?? todayCard(seat);
}
