import type { Decision } from '../../engine/decision.ts';
import type { Wanderer, WandererId, WastesState } from '../../model/campaign.ts';
import { type Direction, keyOf, neighboursOf, type Point, stepFrom } from '../../model/grid.ts';
import { packOf } from '../../model/house.ts';
import type { Slot } from '../../model/orders.ts';
import { bar, type WastesRefusal } from '../../model/refusals.ts';
import { takingTurns, turnOf } from '../../model/roster.ts';
import { siteOf } from '../../model/sites.ts';
import { loadBar } from '../weight.ts';
import { moveTo, payForLeg } from './moving.ts';
import { reveal } from './sight.ts';

/** W7.9. It counts for sorties from this Place even if the Shelter is founded later. What a settler saw is `shown` (W6.5). */
export function scout(d: Decision, wanderer: WandererId, at: Point, cause: 'scout' | 'shown'): void {
  const { scouted } = d.body(wanderer);
  reveal(d, wanderer, neighboursOf(at), cause);
  if (scouted.includes(keyOf(at))) return;
  d.emit('marked', [wanderer], 'W7.9', { wanderer, marks: { scouted: [...scouted, keyOf(at)] } });
}

export function sortieBar(state: WastesState, body: Wanderer, slot: Slot): WastesRefusal | null {
  if (body.sortie) return bar('on-sortie', 'W7.9');
  if (slot === 'night') return bar('sortie-at-night', 'W7.9');
  if (!siteOf(state.world, body.at).shelter) return bar('not-at-shelter', 'W7.9');
  return body.scouted.includes(keyOf(body.at)) ? loadBar(body, packOf(state)) : bar('not-scouted', 'W7.9');
}

export function makeSortie(d: Decision, wanderer: WandererId, direction: Direction): void {
  const from = d.body(wanderer).at;
  d.emit('marked', [wanderer], 'W7.9', { wanderer, marks: { sortie: { from, acted: false } } });
  moveTo(d, wanderer, stepFrom(from, direction), 'sortie', direction);
}

/** The way back is one Leg for W7.5 and W7.7, so one who has taken on too much stays where they are. */
export function comeHome(d: Decision, wanderer: WandererId): void {
  const body = d.body(wanderer);
  if (!body.sortie) return;
  const why = loadBar(body, d.pack);
  d.emit('marked', [wanderer], 'W7.9', { wanderer, marks: { sortie: null } });
  if (why) d.emit('order-failed', d.toldOf(wanderer), 'W7.7', { wanderer, order: 'return', why });
  else {
    payForLeg(d, wanderer);
    moveTo(d, wanderer, body.sortie.from, 'return');
  }
}

/** Those who have spent this slot on their one Action away from home. */
export function doneAway(d: Decision, slot: Slot): WandererId[] {
  return takingTurns(d.state).filter((id) => d.body(id).sortie && turnOf(d.world, id)?.did[slot] !== 'sortie');
}

/** Under `each-way` the way back takes the next slot; otherwise it was paid for on the way out. */
export function endSortie(d: Decision, wanderer: WandererId): void {
  const { sortie } = d.body(wanderer);
  if (d.state.settings.options.sortie === 'round-trip') comeHome(d, wanderer);
  else if (sortie) d.emit('marked', [wanderer], 'W7.9', { wanderer, marks: { sortie: { ...sortie, acted: true } } });
}
